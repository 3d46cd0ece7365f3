"""Texts that the build log must hold."""

import pytest

from additions.support import run_tests
from documents import STORE_KERNEL, passing

WARNS = "#warning mind the gap\n" + STORE_KERNEL
REFUSED = "#error mind the gap\n" + STORE_KERNEL
CASES = pytest.mark.parametrize("source, config", [
    (WARNS, ""), (REFUSED, "expect_build_fail: true")], ids=["warning", "error"])


@CASES
def test_text_in_the_log_passes_from_the_cache_too(tester, source, config):
    for _ in range(2):
        outcome = run_tests(tester, config=f'expect_build_log: "the gap" "mind"\n{config}',
                            source=source)
        assert outcome.result == "pass", outcome


@CASES
def test_each_text_is_needed_and_the_log_is_shown(tester, source, config):
    outcome = run_tests(tester, config=f'expect_build_log: "mind" "the step"\n{config}',
                        source=source)
    assert outcome.result == "fail", outcome
    assert "case.cl:3:26: error: the build log lacks 'the step'" in outcome.stdout
    assert "mind the gap" in outcome.stdout


def test_log_of_a_file_that_preprocesses_alike_does_not_count(tester):
    kernel = STORE_KERNEL.replace("store", "alike")
    results = [run_tests(tester, config="expect_build_log: mind", source=first + kernel).result
               for first in ["#warning mind\n", "\n"]]
    assert results == ["pass", "fail"]


def test_missing_text_fails_a_file_whose_tests_would_pass(tester):
    outcome = run_tests(tester, passing(), config="expect_build_log: absent", source=WARNS)
    assert outcome.result == "fail", outcome


def test_text_in_the_log_does_not_excuse_a_refusal(tester):
    outcome = run_tests(tester, config='expect_build_log: "mind"', source=REFUSED)
    assert outcome.result == "fail", outcome
    assert "did not build" in outcome.stdout
