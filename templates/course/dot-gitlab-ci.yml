# To keep results, turn on Settings > CI/CD > Job token permissions > Allow Git push requests.
grade:
  image: python:{{ python }}
  resource_group: grade
  rules:
    - if: $CI_COMMIT_BRANCH
  script:
    - git pull --quiet --ff-only origin "$CI_COMMIT_BRANCH"
    - python -m pip install --quiet --requirement ci/requirements.txt
    - sh ci/grade.sh || status=$?
    - sh ci/keep.sh origin "$CI_COMMIT_BRANCH"
    - exit "${status:-0}"
  artifacts:
    when: always
    expose_as: summary
    expire_in: 7 days
    paths: [summary.md, results/]
