// Vectorizes what has static sizes, and lowers contractions. Every contender gets this.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %before = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %f = transform.structured.vectorize_children_and_apply_patterns %before : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_masked_transfers
      transform.apply_patterns.vector.transfer_permutation_patterns
      transform.apply_patterns.vector.reduction_to_contract
      transform.apply_patterns.canonicalization
    } : !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_contraction lowering_strategy = "outerproduct"
      transform.apply_patterns.vector.lower_masks
      transform.apply_patterns.canonicalization
    } : !transform.any_op
    transform.yield
  }

  // Frees the buffers of @tiles. In @kernel this would copy the argument that it returns.
  transform.named_sequence @deallocate(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} attributes {sym_name = "tiles"} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_registered_pass "ownership-based-buffer-deallocation" to %f : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
