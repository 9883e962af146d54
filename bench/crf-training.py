"""CRFsuite's side of crf-training.ts: trains on the JSON file's chains and prints its figures as JSON."""

import json
import sys
import time

import pycrfsuite


class TimedTrainer(pycrfsuite.Trainer):
    def on_iteration(self, log: str, info: dict) -> None:
        self.steps.append({"seconds": time.perf_counter() - self.began, "loss": info["loss"]})

    def message(self, message: str) -> None:
        if self.logparser.feed(message) == "iteration":
            self.on_iteration(message, self.logparser.last_iteration)


def main(task_path: str, model_path: str) -> None:
    with open(task_path, encoding="utf-8") as file:
        task = json.load(file)
    trainer = TimedTrainer(algorithm="lbfgs", params=task["parameters"])
    for chain in task["train"]:
        trainer.append(chain["features"], chain["labels"])

    trainer.steps = []
    trainer.began = time.perf_counter()
    trainer.train(model_path)

    tagger = pycrfsuite.Tagger()
    tagger.open(model_path)
    labels = [[int(label) for label in tagger.tag(chain["features"])] for chain in task["dev"]]
    json.dump({"steps": trainer.steps, "weights": trainer.logparser.featgen_num_features, "labels": labels}, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
