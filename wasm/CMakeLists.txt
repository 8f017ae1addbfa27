add_executable(joblens_wasm bindings.cpp)
target_link_libraries(joblens_wasm PRIVATE joblens_core)
set_target_properties(joblens_wasm PROPERTIES OUTPUT_NAME joblens)

target_link_options(joblens_wasm PRIVATE
  -Os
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
