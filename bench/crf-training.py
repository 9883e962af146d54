"""CRFsuite's side of crf-training.ts: trains on the JSON file's chains and prints its figures as JSON."""

import json
import sys
import time

import pycrfsuite


class TimedTrainer(pycrfsuite.Trainer):
    def message(self, message: str) -> None:
        if self.logparser.feed(message) == "iteration":
            seconds = time.perf_counter() - self.began
            self.steps.append({"seconds": seconds, "loss": self.logparser.last_iteration["loss"]})


def main(task_path: str, model_path: str) -> None:
    with open(task_path, encoding="utf-8") as file:
        task = json.load(file)
    trainer = TimedTrainer(algorithm="lbfgs", params=task["parameters"])
    for chain in task["train"]:
        trainer.append(chain["features"], chain["labels"])

    trainer.steps = []
    trainer.began = time.perf_counter()
    cpu_before = time.process_time()
    trainer.train(model_path)
    cpu_seconds = time.process_time() - cpu_before

    tagger = pycrfsuite.Tagger()
    tagger.open(model_path)
    labels = [[int(label) for label in tagger.tag(chain["features"])] for chain in task["dev"]]
    weights = trainer.logparser.featgen_num_features
    json.dump({"steps": trainer.steps, "cpuSeconds": cpu_seconds, "weights": weights, "labels": labels}, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
