# Runs a suite in shards and merges them; see docs/ci.md. Copy it to .gitlab-ci.yml.
---
variables:
  SUITE: tests
  BASELINE: ci/fails.txt

default:
  # Runners that have shoat on their PATH, and the same driver and device.
  tags: [opencl]

shard:
  parallel: 4
  script:
    # Code 1 is a shard with unexpected results, which the merge reports.
    - >-
      shoat run "$SUITE" --baseline "$BASELINE"
      --shard "${CI_NODE_INDEX:-1}/$CI_NODE_TOTAL" --output "shards/${CI_NODE_INDEX:-1}"
      || test $? -eq 1
  artifacts:
    when: always
    paths: [shards/]

merge:
  needs: [shard]
  # After a failed shard too, so that a missing one is named.
  when: always
  script:
    - status=0
    - >-
      shoat merge --name "$CI_COMMIT_SHORT_SHA" --output results shards/*
      || status=$?
    - test "$status" -le 1 || exit "$status"
    - shoat summary junit results > junit.xml
    - shoat summary html report results
    - exit "$status"
  artifacts:
    when: always
    paths: [results/, report/, junit.xml]
    reports:
      junit: junit.xml
