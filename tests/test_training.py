import dataclasses
import logging
import resource
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
import torch

import kgcr
from kgcr import KgcrError
from kgcr.data import size
from kgcr.errors import NonFiniteError
from kgcr.runs.files import Destination
from kgcr.settings.components import BUILT_IN
from kgcr.settings.recipes import recipe_rules, resolve
from kgcr.settings.schema import Machine
from kgcr.training import fit_model, train_run
from kgcr.training.loop import Stepper

MACHINE = Machine(device="cpu", threads=1, checkpoint_every=0)


def small(**chosen):
    return resolve(None, {"dim": 16, "epochs": 6, "valid_every": 1, "negatives": 50} | chosen)


def weights(run):
    return (run / "weights.safetensors").read_bytes()


class Killed(BaseException):
    pass


@contextmanager
def killed_in_epoch(number):
    def dying(self, epoch, on_step):
        def die(_):
            raise Killed

        return original(self, epoch, die if epoch == number else on_step)

    original = Stepper.epoch
    with pytest.MonkeyPatch.context() as patch, pytest.raises(Killed):
        patch.setattr(Stepper, "epoch", dying)
        yield


@pytest.mark.parametrize("model", BUILT_IN["model"])
@pytest.mark.parametrize("loss", BUILT_IN["loss"])
def test_every_model_learns_with_every_loss_by_default(demo, model, loss):
    settings = resolve(None, {"model": model, "loss": loss, "dim": 32, "epochs": 12})
    fitted = fit_model(demo, settings, MACHINE)
    assert max(fitted.validations.values()) > 0.1  # chance is 0.02


@pytest.mark.parametrize("model", ["complex", "compounde", "transh"])
@pytest.mark.parametrize("threads", [1, 2])
def test_the_seed_decides_the_weights(demo, tmp_path, model, threads):
    for name, seed in [("a", 3), ("b", 3), ("c", 4)]:
        settings = small(model=model, seed=seed, dropout=0.1, epochs=2, dim=64, negatives=200)
        train_run(demo, settings, Machine(device="cpu", threads=threads), tmp_path / name)
    assert weights(tmp_path / "a") == weights(tmp_path / "b") != weights(tmp_path / "c")


def test_training_leaves_the_callers_random_numbers_and_threads_alone(demo):
    state, threads = torch.get_rng_state(), torch.get_num_threads()
    fit_model(demo, small(epochs=1), MACHINE)
    assert torch.equal(state, torch.get_rng_state())
    assert threads == torch.get_num_threads()


def test_test_triples_change_neither_weights_nor_validation(demo, tmp_path):
    other = dataclasses.replace(demo, test=demo.test[::5])
    records = [train_run(g, small(), MACHINE, tmp_path / n) for g, n in [(demo, "a"), (other, "b")]]
    assert weights(tmp_path / "a") == weights(tmp_path / "b")
    first, second = ([epoch.valid_mrr for epoch in record.history] for record in records)
    assert first == second


def test_early_stopping_keeps_the_best_epoch(demo, tmp_path):
    chosen = {"lr": 1, "lr_decay": 0, "reg_weight": 0, "patience": 2}
    record = train_run(demo, small(epochs=200, **chosen), MACHINE, tmp_path / "long")
    assert len(record.history) == record.best_epoch + 2 < 200
    train_run(demo, small(epochs=record.best_epoch, **chosen), MACHINE, tmp_path / "short")
    assert weights(tmp_path / "long") == weights(tmp_path / "short")


@pytest.mark.parametrize("optimizer", ["adagrad", "adam"])
def test_a_killed_job_resumes_to_the_same_weights(demo, tmp_path, optimizer, caplog):
    settings = small(optimizer=optimizer, dropout=0.2, lr=0.05, lr_decay=1)
    train_run(demo, settings, MACHINE, tmp_path / "whole")
    with killed_in_epoch(3):
        train_run(demo, settings, MACHINE, tmp_path / "killed")
    assert not (tmp_path / "killed").exists()
    with caplog.at_level(logging.INFO, "kgcr"):
        train_run(demo, settings, MACHINE, tmp_path / "killed")
    assert "resuming after epoch 2" in caplog.text
    assert weights(tmp_path / "whole") == weights(tmp_path / "killed")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["killed", "whole"]


@pytest.mark.parametrize("change", ["lr", "data"])
def test_a_checkpoint_of_another_job_is_not_reused(demo, tmp_path, change):
    with killed_in_epoch(3):
        train_run(demo, small(lr=0.1), MACHINE, tmp_path / "killed")
    graph = dataclasses.replace(demo, train=demo.train[1:]) if change == "data" else demo
    for name in ("killed", "fresh"):
        train_run(graph, small(lr=0.2 if change == "lr" else 0.1), MACHINE, tmp_path / name)
    assert weights(tmp_path / "fresh") == weights(tmp_path / "killed")


def test_a_failed_write_is_explained_and_leaves_the_last_checkpoint_whole(demo, tmp_path):
    with killed_in_epoch(3):
        train_run(demo, small(), MACHINE, tmp_path / "run")
    [checkpoint] = tmp_path.glob(".run.partial/checkpoint*")
    before, limits = checkpoint.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) // 2, limits[1]))  # as a full disk does
    try:
        with pytest.raises(KgcrError, match=r"cannot write .*checkpoint.*too large"):
            train_run(demo, small(), MACHINE, tmp_path / "run")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert checkpoint.read_bytes() == before
    assert {file.name for file in checkpoint.parent.iterdir()} <= {checkpoint.name, "lock"}


def test_a_run_has_one_writer(tmp_path):
    command = [sys.executable, "-m", "kgcr", "train", "demo", "--out", tmp_path / "run"]
    with Destination(tmp_path / "run", overwrite=False).claimed():
        second = subprocess.run(command, capture_output=True, text=True)
    assert second.returncode == 1
    assert "another process is writing" in second.stderr


def test_a_run_is_replaced_only_on_request_and_users_files_stay(demo, tmp_path):
    train_run(demo, small(epochs=1), MACHINE, tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    before = weights(tmp_path)
    with pytest.raises(KgcrError, match="--overwrite"):
        train_run(demo, small(epochs=2), MACHINE, tmp_path)
    with killed_in_epoch(1):
        train_run(demo, small(epochs=2), MACHINE, tmp_path, overwrite=True)
    assert weights(tmp_path) == before
    train_run(demo, small(epochs=2), MACHINE, tmp_path, overwrite=True, keep_weights=False)
    kept = {"record.json", "metrics.json", "history.csv", "notes.txt"}
    assert {file.name for file in tmp_path.iterdir()} == kept


@pytest.mark.parametrize("model", ["complex", "transe"])
def test_divergence_fails_and_names_the_run(demo, tmp_path, model):
    with pytest.raises(NonFiniteError, match="diverging"):
        train_run(demo, small(model=model, lr=1e9), MACHINE, tmp_path / "diverging")
    assert not (tmp_path / "diverging").exists()


def test_a_job_that_cannot_fit_is_refused_with_the_estimate(tmp_path):
    with pytest.raises(KgcrError, match=r"needs about [\d,.]+ GB"):
        kgcr.train("demo", tmp_path / "run", dim=10**9)


def test_a_gpu_job_without_its_gpu_is_an_error(tmp_path):
    with pytest.raises(KgcrError, match="CUDA devices"):
        kgcr.train("demo", tmp_path / "run", device=f"cuda:{torch.cuda.device_count()}")


def test_defaults_follow_the_graphs_density_and_yield_to_tuned_settings():
    sparse, dense = (resolve(None, {}, density=density) for density in ("sparse", "dense"))
    assert sparse.reg_weight > dense.reg_weight
    for name, density in [("wn18rr", "sparse"), ("fb15k-237", "dense")]:
        assert size(name).density == density
        assert resolve(name, {}, density=density) == resolve(name, {})


@pytest.mark.parametrize("name", ["fb15k-237", "wn18rr"])
def test_the_best_recipe_is_larger_and_yields_to_what_the_user_chose(name):
    tuned = resolve(name, {})
    best = resolve(name, {"epochs": 3}, recipe_rules("best", name, tuned))
    assert best.dim > tuned.dim
    assert best.epochs == 3


@pytest.mark.parametrize(("recipe", "says"), [("best", "only for: fb15k-237"), ("bset", "best")])
def test_a_recipe_without_settings_for_the_run_is_refused(tmp_path, recipe, says):
    with pytest.raises(KgcrError, match=says):
        kgcr.train("demo", tmp_path / "run", recipe=recipe)
