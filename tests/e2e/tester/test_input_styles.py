"""However people write a file, it gives the clean file's result."""

import pytest

import harness
from documents import KERNELS, cl_file, header, passing
from tester.comparisons import check_comparisons, copying

SUBTESTS = [
    copying("right", "uint[2] 0x3fc00000 0x3e800000", "float[2] 1.5 \\\n  0.3 tolerance 0.1"),
    copying("wrong", "float[2] 1.75 0.25", "float[2] 1.5 0.25 tolerance 0.1"),
]
VERDICTS = {"right": "pass", "wrong": "fail"}

STYLES = {
    "clean": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "byte order mark": lambda text: "\ufeff" + text,
    "tabs": lambda text: text.replace(" ", "\t").replace("program\tsource", "program source"),
    "indented": lambda text: text.replace("\n", "\n    "),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "tight colons": lambda text: text.replace(": ", ":"),
    "loose colons": lambda text: text.replace(": ", "  :  "),
    "comments": lambda text: text.replace("[test]\n", "# größe\n[test] # [config]\n")
                                 .replace("0.1\n", "0.1# 9\n").replace("\\\n", "\\ # more\n"),
    "no last newline": str.rstrip,
}


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("name, text", [
    ("case.cl", cl_file(*SUBTESTS)),
    ("case.program_test", f"{header(*SUBTESTS)}[program source]\n{KERNELS}"),
], ids=["cl", "program_test"])
def test_style_does_not_change_the_result(tester, name, text, style):
    assert tester.run(STYLES[style](text), name=name).subtests == VERDICTS


@pytest.mark.parametrize("comment", [
    "/*! \\file Kernels that copy. */",
    "/*!\n * \\brief Its header has a [config] section.\n */",
    "/* Copyright: nobody */",
])
def test_comment_ahead_of_the_header_is_not_the_header(tester, comment):
    assert tester.run(f"{comment}\n{cl_file(*SUBTESTS)}").subtests == VERDICTS


def test_doxygen_comment_alone_leaves_a_build_test(tester):
    outcome = tester.run(f"/*! \\file Kernels that copy. */\n{KERNELS}")
    assert (outcome.result, outcome.subtests) == ("pass", {})


def test_values_pasted_from_c(tester):
    check_comparisons(tester, [
        ("pass", "float[5] 0.5f, .5, 5.e-1F, 0x1p-1f, +.5f", "uint[5] repeat 0x3f000000"),
        ("pass", "float[3] 1.,2.f,3", "float[3] 1 2 3"),
        ("pass", "int[3] 1, -2, 0x1f,", "int[3] 1 -2 31"),
        ("pass", "ulong[3] 1u, 2UL, 0x3ull", "ulong[3] 1 2 3"),
        ("fail", "float[2] 1.5 0.25", "float[2] 1.5f, .26"),
    ])


def test_names_outside_ascii(tester):
    outcome = tester.run(cl_file(passing("größe × 大小")), name="dossier d'été/тест.cl",
                         env={"LC_ALL": "C"}, report=True)
    assert outcome.subtests == {"größe × 大小": "pass"}
    assert outcome.report["file"] == "dossier d'été/тест.cl"


def test_name_in_another_encoding_leaves_the_output_valid_utf8(tester):
    outcome = tester.run(cl_file(passing("café")).encode("latin-1"), report=True)
    assert outcome.subtests == {"caf\ufffd": "pass"}
    assert outcome.report["status"] == "pass"


@harness.needs("localedef")
def test_locale_with_a_decimal_comma(tester):
    if harness.run("localedef", "-i", "de_DE", "-f", "ISO-8859-1", tester.folder / "de").returncode:
        pytest.skip("the locale sources (Debian's package locales) are not installed")
    env = {"LOCPATH": str(tester.folder), "LC_ALL": "de"}
    assert harness.run("locale", "decimal_point", env=env).stdout == b",\n"

    outcome = tester.run(cl_file(*SUBTESTS), env=env, report=True)
    assert outcome.subtests == VERDICTS
    assert "1.75" in outcome.stdout
    assert outcome.report["status"] == "fail"
