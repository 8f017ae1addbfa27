add_executable(joblens_wasm bindings.cpp)
target_link_libraries(joblens_wasm PRIVATE joblens_core)
set_target_properties(joblens_wasm PROPERTIES OUTPUT_NAME joblens)

target_link_options(joblens_wasm PRIVATE
  # Without -flto: the objects are still optimised together, but Emscripten need not build a second
  # set of system libraries.
  -Oz
  # At link time LLVM would inline whatever has one caller, such as each container's code for
  # growing. Binaryen can merge those copies only while they are functions.
  -Wl,-mllvm,-inline-threshold=-20000
  -Wl,-mllvm,-inlinehint-threshold=-20000
  -Wl,-mllvm,-inlinecold-threshold=-20000
  # In the order of their names, like functions stand together and compress better.
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20,--reorder-functions-by-name,--skip-pass=memory-packing,--low-memory-unused
  # For profiling: build/wasm/wasm/joblens.js.symbols names each function.
  --emit-symbol-map
  -lembind
  -sFILESYSTEM=0
  # The package reads the module itself and hands its bytes over. So the glue is the same
  # everywhere, and a crashed instance can be replaced without waiting.
  -sMODULARIZE
  -sENVIRONMENT=web
  -sWASM_ASYNC_COMPILATION=0
  -sINCOMING_MODULE_JS_API=wasmBinary,onAbort,printErr
  -sEXPORTED_RUNTIME_METHODS=HEAPU8
  # No eval, for pages with a Content-Security-Policy.
  -sDYNAMIC_EXECUTION=0
  -sEMBIND_AOT
  # With the stack below the data, an overflow traps instead of overwriting it.
  -sSTACK_SIZE=8MB
  -Wl,--stack-first
  -sINITIAL_HEAP=8MB
  -sALLOW_MEMORY_GROWTH
  -sMAXIMUM_MEMORY=896MB
  # tree-sitter cannot go on without memory, so the package replaces an instance that runs out.
  -sABORTING_MALLOC)
