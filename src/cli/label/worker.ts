import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { loadPipeline } from "../../label/load.js";
import { type Batch, labelBatch, type Setup } from "./batch.js";

const port = parentPort as MessagePort;
const setup: Setup = workerData;
const pipeline = loadPipeline(setup.labeler);

port.on("message", (batch: Batch) => port.postMessage(labelBatch(pipeline, batch, setup)));
port.postMessage("ready");
