#!/bin/sh
# Commits the stored answers and the scores, and pushes them to REMOTE's BRANCH.
set -eu
remote=$1 branch=$2
[ -d results ] || exit 0
# Under a name that only CI writes, so that it cannot conflict with a marker's work.
for table in results/*/grades.csv; do
  [ ! -f "$table" ] || cp "$table" "$(dirname "$table")/ci-grades.csv"
done
git add results
git diff --cached --quiet && exit 0
git config user.name "econgrader"
git config user.email "econgrader@localhost"
git commit --quiet --message "Grade [skip ci]"
git pull --quiet --rebase "$remote" "$branch"
git push --quiet "$remote" "HEAD:$branch"
