#!/usr/bin/env bash
# The runs behind the paper's cells in docs/results.md, the most telling first. A run that the archive holds is
# skipped, so this can be stopped at any time and repeated on any machine.
#
#   benchmarks/paper_runs.sh ARCHIVE [options for `sweep`, such as --data.parser]
set -euo pipefail
archive=$1
shift
options=("$@")

# Usage: sweep "CONFIGS" "DATASETS" SEEDS [OPTIONS]
sweep() {
    local configs=() name
    for name in $1; do configs+=(--config "$name.yaml"); done
    # shellcheck disable=SC2086
    python "$(dirname "$0")/../lightning_cli.py" sweep --archive "$archive" "${configs[@]}" --datasets $2 --seeds "$3" \
        "${options[@]}" "${@:4}"
}

ours="scan scan_no_iloss scan_no_tree"
authors="scan_authors scan_no_iloss_authors scan_no_tree_authors"
baselines="textcnn lstm at_lstm gcae atae_lstm bilstm_attn m_at_lstm capsnet as_capsules"
scan_berts="scan_bert_ave scan_bert"
bert_baselines="bert_pair bert_single bert_pair_qa_b"
datasets="rest14 mams rest_large"

sweep "$ours" "$datasets" 5
sweep "$authors" "rest14 mams" 5
# A verdict on a claim needs three seeds of each model.
sweep "$authors" rest_large 3
sweep "$baselines" "$datasets" 3
# The paper's patience of ten would take days on a CPU.
sweep "$scan_berts" rest14 3 --patience 3
sweep "$scan_berts" "mams rest_large" 1 --patience 3
sweep "$bert_baselines" "$datasets" 3 --patience 3
