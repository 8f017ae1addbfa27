# The module has a budget for size and one for speed. These sources work for each token, object or
# operator, and are compiled for speed. The rest are compiled as small as they go.
set(JOBLENS_HOT_SOURCES
  analysis/report/graph.cpp
  analysis/report/writer.cpp
  base/json.cpp
  base/json_writer.cpp
  base/message.cpp
  base/source.cpp
  base/text.cpp
  chaining/murmur3.cpp
  chaining/stream_graph.cpp
  models/flink/graph/graph_builder.cpp
  models/flink/step.cpp
  frontend/java/run/calls.cpp
  frontend/java/run/expressions.cpp
  frontend/java/syntax/concrete_tree.cpp
  frontend/java/syntax/converter.cpp
  frontend/java/syntax/prepare.cpp
  classes/classes.cpp
  runtime/heap.cpp
  classes/primitives.cpp)

function(joblens_hot_and_cold_batches result)
  set(sources ${ARGN})
  list(REMOVE_ITEM sources ${JOBLENS_HOT_SOURCES})
  joblens_batches(hot hot ${JOBLENS_HOT_SOURCES})
  joblens_batches(cold cold ${sources})
  set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS -Os)
  # In WebAssembly a call takes fewer bytes than LLVM reckons, and other instructions take more.
  set_source_files_properties(${cold} PROPERTIES
    COMPILE_OPTIONS "-mllvm=-inline-call-penalty=0;-mllvm=-inline-instr-cost=15")
  # Of a template that both use, the linker keeps the first copy.
  set(${result} ${hot} ${cold} PARENT_SCOPE)
endfunction()
