#!/bin/sh
# Commits results/ and pushes it to REMOTE's BRANCH, so that the next run starts from it.
set -eu
remote=$1 branch=$2
[ -d results ] || exit 0
git add results
git diff --cached --quiet && exit 0
git config user.name "econgrader"
git config user.email "econgrader@localhost"
git commit --quiet --message "Grade [skip ci]"
git pull --quiet --rebase "$remote" "$branch"
git push --quiet "$remote" "HEAD:$branch"
