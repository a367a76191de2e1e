//===- RingOps.td - The ring dialect -----------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/ValueBoundsOpInterface.td"

def Ring_Dialect : Dialect {
  let name = "ring";
  let summary = "Positions in a ring buffer";
  let cppNamespace = "::ring";
}

def Ring_SlotOp : Op<Ring_Dialect, "slot", [
    Pure,
    DeclareOpInterfaceMethods<ValueBoundsOpInterface,
                              ["populateBoundsForIndexValue"]>]> {
  let summary = "The slot of a position in a ring buffer";
  let description = [{
    Returns `position` modulo `capacity`, which is never negative.
  }];
  let arguments = (ins Index:$position,
                       ConfinedAttr<I64Attr, [IntPositive]>:$capacity);
  let results = (outs Index:$slot);
  let assemblyFormat = "$position `of` $capacity attr-dict";
}
