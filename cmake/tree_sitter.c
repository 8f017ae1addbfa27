// tree-sitter's runtime, and one question that its API does not answer.
#include "lib.c"

// Roughly, how many tokens the parser has had to skip so far.
uint32_t joblens_skipped_tokens(const TSParser* parser) {
  return ts_stack_version_count(parser->stack) == 0
             ? 0
             : ts_stack_error_cost(parser->stack, 0) / ERROR_COST_PER_SKIPPED_TREE;
}
