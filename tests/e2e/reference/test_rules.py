"""Each rule of judging accepts one result and refuses another."""

import pytest

import driver
from harness import faults
from reference.claims import claim, results_of

ONE_AND = "0x1.{:06x}p0".format  # 1, and half that many ULP
TINY = "0x1p-130"

# A reference, its operands, a right result, a wrong one, and their types if not float.
STRICT = [
    ("sqrt(arg1)", "2.25", "0x1.800006p0", "0x1.800008p0"),
    ("sqrt(arg1)", "2.25", "1.5", "0x1.8000000000001p0", "double", "double"),
    ("sqrt(arg1)", "2.25", "0x1.804p0", "0x1.808p0", "half", "half"),
    ("exp2(arg1)", "1", "0x1.fffffap0", "0x1.000004p1"),
    ("arg1 + arg2", "1 0x1p-24", "1", ONE_AND(2)),
    ("sin(arg1)", "-0", "-0", "0"),
    ("pow(arg1, arg2)", "nan 0", "1", ONE_AND(2)),
    ("log(arg1)", "-1", "-nan", "-inf"),
    ("exp(arg1)", "100", "inf", "0x1.fffffep127"),
    ("exp(arg1)", "inf", "inf", "nan"),
    ("fabs(arg1)", TINY, TINY, "0"),
    ("half_sqrt(arg1)", TINY, "0", "0x1p-64"),
    ("mix(arg1, arg2, 0.5f)", "0 1", "0.5009", "0.5011"),
    ("cos(arg1) tolerance 8 ulp", "0", ONE_AND(8), ONE_AND(10)),
    ("sqrt(arg1) tolerance 0", "2", "0x1.6a09e6p0", "0x1.6a09e8p0"),
    ("mul_hi(arg1, arg2)", "-1 -1", "-2", "-1", "ulong", "ulong"),
    ("abs(arg1) tolerance 2", "7", "9", "10", "uint", "int"),
    ("remquo.stored(arg1, arg2)", "300 1", "44", "-44", "int", "float"),
    ("vstore_half_rtp(arg1)", "0x1.001p0", "0x1.004p0", "1", "half", "float"),
    ("convert_char_sat_rte(arg1)", "2.5", "2", "3", "char", "float"),
]

# A reference, its operands, a result that only the liberty allows, and one that it does not.
FLUSHED = [("arg1 * arg2", "0x1p-100 0x1p-30", "0", "0x1p-131"),
           ("log2(arg1)", TINY, "-inf", "inf")]
UNSIGNED_ZEROS = [("sin(arg1)", "-0", "0", "1"), ("arg1 / arg2", "1 -0", "inf", "0")]
RELAXED = [("sin(arg1)", "1", "0.8419", "0.8421"), ("log2(arg1)", "1", "0x1p-21", "0x1p-20")]
TOWARD_ZERO = [("arg1 + arg2", "1 0x1.8p-24", "1", ONE_AND(4))]
EMBEDDED = [("sqrt(arg1)", "2.25", "0x1.800008p0", "0x1.80000ap0")]


def statuses(tester, cases, column, **options):
    tests = [claim(f"{i} {case[0]}", *case[:2], case[column], types=case[4:] or ("float", "float"))
             for i, case in enumerate(cases)]
    results = results_of(tester, *tests, **options).values()
    assert not any(result["errors"] for result in results), results
    return {result["name"]: result["status"] for result in results}


def assert_all(status, found):
    assert found == dict.fromkeys(found, status)


def device(*actions):
    return {"env": faults(*[f"clGetDeviceInfo {action}" for action in actions])}


def built_with(option):
    return {"config": f"build_options: {option}"}


def test_the_strict_rules(tester):
    assert_all("pass", statuses(tester, STRICT, 2))
    assert_all("fail", statuses(tester, STRICT, 3))


@pytest.mark.parametrize("liberty, cases", [
    (device("no-denormals"), FLUSHED),
    (device("embedded"), EMBEDDED),
    (device("embedded", "round-to-zero"), TOWARD_ZERO),
    (built_with("-cl-denorms-are-zero"), FLUSHED),
    (built_with("-cl-no-signed-zeros"), UNSIGNED_ZEROS),
    (built_with("-cl-unsafe-math-optimizations"), RELAXED + FLUSHED[:1] + UNSIGNED_ZEROS[:1]),
    (built_with("-cl-fast-relaxed-math"), RELAXED),
])
def test_a_liberty_allows_no_more_than_it_must(tester, liberty, cases):
    assert_all("fail", statuses(tester, cases, 2))
    assert_all("pass", statuses(tester, cases, 2, **liberty))
    assert_all("fail", statuses(tester, cases, 3, **liberty))


@pytest.mark.parametrize("demand, case", [
    (built_with("-cl-fp32-correctly-rounded-divide-sqrt"), ("arg1 / arg2", "3 2", "0x1.800002p0")),
    (device("embedded", "round-to-zero"), ("arg1 + arg2", "1 0x1.8p-24", ONE_AND(2))),
])
def test_a_demand_refuses_what_is_otherwise_right(tester, demand, case):
    if "divide-sqrt" in demand.get("config", "") and not driver.offers_exact_division():
        pytest.skip("the device does not offer correctly rounded division")
    assert_all("pass", statuses(tester, [case], 2))
    assert_all("fail", statuses(tester, [case], 2, **demand))


def test_a_full_profile_cannot_claim_the_liberties_of_an_embedded_one(tester):
    cases = TOWARD_ZERO + [("exp(arg1)", "inf", "0")]
    assert_all("fail", statuses(tester, cases, 2, **device("round-to-zero", "no-infinities")))


@pytest.mark.parametrize("liberty", [
    device("embedded", "no-infinities"),
    built_with("-cl-finite-math-only"),
    built_with("-cl-fast-relaxed-math"),
])
def test_finite_math_promises_nothing_of_infinities(tester, liberty):
    def adding(name, results):
        return claim(name, "arg1 + arg2", "inf,1 1,1", results, types=("float2", "float2"))

    tests = adding("infinite", "5 2"), adding("finite", "inf 5")
    assert results_of(tester, *tests)["infinite"]["status"] == "fail"
    results = results_of(tester, *tests, **liberty)
    assert (results["infinite"]["status"], results["finite"]["status"]) == ("pass", "fail")
    assert results["infinite"]["accuracy"][0]["inputs"] == 1


def test_undefined_results_are_left_out_but_cannot_be_all(tester):
    def dividing(name, divisors, results, *lines):
        return claim(name, "arg1 / arg2", f"6,6 {divisors}", results, *lines, types=["int2"] * 2)

    results = results_of(
        tester, dividing("right", "0,2", "9 3"), dividing("wrong", "0,2", "9 4"),
        dividing("none", "0,0", "9 9"), dividing("inverted", "0,0", "9 9", "expect_test_fail: 1"))
    assert [result["status"] for result in results.values()] == ["pass", "fail", "fail", "fail"]
    assert "undefined for every input" in results["none"]["reason"]


def test_expect_test_fail_inverts_a_reference(tester):
    results = results_of(tester, claim("differs", "fabs(arg1)", "-1", "2"),
                         claim("matches", "fabs(arg1)", "-1", "1"), config="expect_test_fail: true")
    assert (results["differs"]["status"], results["differs"]["accuracy"]) == ("pass", [])
    assert "expect_test_fail" in results["matches"]["reason"]


def test_a_device_that_flushes_half_may_not_do_so_in_a_load_or_a_store(tester):
    flushing = device("no-denormals")
    converted = [("convert_half(arg1)", "0x1p-20", "0x1p-20", "0", "half", "float"),
                 ("convert_float(arg1)", "0x1p-20", "0x1p-20", "0", "float", "half")]
    if set(statuses(tester, converted, 3, **flushing).values()) == {"fail"}:
        pytest.skip("the device has no cl_khr_fp16, so it cannot say that it flushes")
    moved = [(name, *case[1:])
             for name, case in zip(["vstore_half(arg1)", "vload_half(arg1)"], converted)]
    assert_all("pass", statuses(tester, moved, 2, **flushing))
    assert_all("fail", statuses(tester, moved, 3, **flushing))
