"""Usage: seeds.py FOLDER

Writes FOLDER/NAME/, the first inputs of each fuzzer, and FOLDER/NAME.dict, its words. They come
from the project's tests, docs and parsers, and so keep up with the formats.
"""

import re
import struct
import sys
import zlib
from pathlib import Path

ROOT = Path(__file__).parents[2]
LARGEST_SEED = 12_000
NUMBERS = ["0", "-1", "255", "65536", "2147483648", "4294967295", "4294967296",
           "9223372036854775808", "18446744073709551615", "0x1p-149", "1e999", "nan"]


def files(*patterns):
    return [path.read_bytes() for pattern in patterns for path in sorted(ROOT.glob(pattern))]


def parts(expression, *patterns):
    return [part for text in files(*patterns) for part in re.findall(expression, text, re.DOTALL)]


def examples(*pages):
    return parts(rb"```\w*\n(.*?)```", *(f"docs/{page}.md" for page in pages))


def with_data_files(texts):
    """Each text, and again with a data file where it names one."""
    return texts + [text + b"\n--data--\n1 2 3 4\n" for text in texts if b"file " in text.lower()]


def with_picture():
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    chunks = [b"IHDR" + struct.pack(">IIBBBBB", 2, 2, 8, 6, 0, 0, 0),
              b"IDAT" + zlib.compress(bytes(18)), b"IEND"]
    return (b"#!amber\nBUFFER b FORMAT R8G8B8A8_UNORM FILE PNG a.png\n"
            b"EXPECT b IDX 0 0 SIZE 1 2 EQ_RGB 0 0 0\n--data--\n\x89PNG\r\n\x1a\n" +
            b"".join(map(chunk, chunks)))


def shortened(header):
    """With one combination of each matrix and two tests, as all of them would take seconds."""
    def first_row(match):
        values = re.findall(rb'"[^"]*"|[^\s,\\]+', match[2])[:len(match[1].split())]
        return b"matrix: %s= %s\n" % (match[1], b" ".join(values))

    header = re.sub(rb"matrix: ([^=]*)=((?:.*\\\n)*.*)\n", first_row, header)
    sections = re.split(rb"(?m)^(?=\[test\]|\[program|!\*/)", header)
    return b"".join(sections[:3] + [rest for rest in sections[3:] if b"[test]" not in rest])


def journals():
    (whole,) = files("tests/e2e/summary/stored/journal.jsonl")
    lines = whole.splitlines(keepends=True)
    start = next(i for i, line in enumerate(lines) if line.startswith(b'{"session"')) + 1
    others = [b'{"again":[0]}\n', b'{"strikes":[1],"discard":true,"restart":false}\n']
    of_each_test = [[line for line in lines if b'"test":%d,' % test in line] for test in range(8)]
    return [b"".join(lines[:start] + own + others) for own in of_each_test]


def results():
    ours = files("tests/e2e/**/results.json")
    lines = ours[-1].splitlines()
    piglits = (b'{"results_version":10,"name":"a","tests":{"a@b":{"result":"fail","time":'
               b'{"start":1,"end":2},"subtests":{"__type__":"Subtests","c":"pass"},"out":""}}}')
    tests = [line.rstrip(b",") for line in lines if b'"entry"' in line]
    rest = [line for line in lines if b'"entry"' not in line]
    at = next(i for i, line in enumerate(lines) if b'"entry"' in line)
    unbalanced = b'{"shoat_format_version":1,"tests":{"a":{"shoat":{"entry":{"file":}}}]}}'
    return [piglits, unbalanced, *ours,
            *(b"\n".join([*rest[:at], test, *rest[at:]]) for test in tests)]


def seeds():
    lists = [text[:1000] for text in files("tests/baselines/*.txt")]
    suite = [shortened(text) for text in files("tests/cl/**/*.cl", "tests/cl/**/*.program_test")]
    return {
        "piglit": with_data_files(examples("format", "matrix", "reference")) + suite,
        "amber": with_data_files(examples("amber") + files("tests/amber/*.amber")) +
        [with_picture()],
        "lit": examples("lit") + files("tests/lit/*.cl"),
        "journal": journals(),
        "expectations": [kind + text for kind in (b"b", b"p") for text in lists],
        "results": results(),
    }


PARSERS = {
    "piglit": ["frontend/piglit/*.cpp", "plan/image.cpp", "plan/types.h"],
    "amber": ["frontend/amber/*.cpp", "frontend/clspv/options.cpp"],
    "lit": ["frontend/lit/*.cpp", "frontend/clspv/*.cpp"],
    "journal": ["results/*json*", "results/journal.cpp", "results/status.cpp"],
    "expectations": ["results/expectation_files.cpp"],
    "results": ["results/*json*", "results/runs/piglit_results.cpp", "results/status.cpp"],
}


def dictionary(name):
    """The short string literals of a parser."""
    sources = [f"framework/{pattern}" for pattern in PARSERS[name]]
    words = {word.decode() for word in parts(rb'(?<!#include )"([!#-\[\]-~]{1,32})"', *sources)}
    return "".join(f'"{word}"\n' for word in sorted(words | set(NUMBERS)))


def main(folder):
    for name, texts in seeds().items():
        (folder / name).mkdir(parents=True)
        (folder / f"{name}.dict").write_text(dictionary(name))
        for number, text in enumerate(texts):
            if len(text) <= LARGEST_SEED:
                (folder / name / f"{number:04}").write_bytes(text)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
