#!/usr/bin/env bash
# The CPU runs behind the paper's cells in docs/results.md, the most telling first. A run that the archive holds is
# skipped, so this can be stopped at any time and repeated on any machine.
#
#   benchmarks/paper_runs.sh ARCHIVE [options for `sweep`, such as --data.parser]
set -euo pipefail
archive=$1
shift
options=("$@")

sweep() {
    local datasets=$1 seeds=$2
    shift 2
    # shellcheck disable=SC2086
    python "$(dirname "$0")/../lightning_cli.py" sweep --archive "$archive" --datasets $datasets --seeds "$seeds" \
        "${options[@]}" "$@"
}

scan=(--config scan.yaml --config scan_no_iloss.yaml --config scan_no_tree.yaml)
three_epochs=(--trainer.max_epochs 3)

sweep rest14 1 --config scan_bert.yaml "${three_epochs[@]}"
sweep mams 1 "${scan[@]}" --config bilstm_attn.yaml --config m_at_lstm.yaml --config as_capsules.yaml
sweep rest14 1 --config bert_pair.yaml "${three_epochs[@]}"
sweep mams 1 --config scan_bert.yaml "${three_epochs[@]}"
sweep "rest14 mams rest_large" 3 "${scan[@]}"
sweep mams 1 --config scan_bert_ave.yaml --config bert_pair.yaml --config capsnet_bert.yaml "${three_epochs[@]}"
sweep rest14 1 --config scan_bert_ave.yaml --config bert_single.yaml --config bert_pair_qa_b.yaml "${three_epochs[@]}"
sweep "rest14 mams rest_large" 5 "${scan[@]}"
# The settings of CapsNet-BERT's own authors, for the comparison with their figure and then with a small encoder.
capsnet_bert=(--config capsnet_bert.yaml --model.learning_rate 3e-5 --model.weight_decay 0 --data.batch_size 32
    --trainer.max_epochs 5)
sweep mams 1 "${capsnet_bert[@]}"
sweep mams 1 "${capsnet_bert[@]}" --model.encoder sentence-transformers/all-MiniLM-L6-v2
