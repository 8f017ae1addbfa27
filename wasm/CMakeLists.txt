add_executable(joblens_wasm bindings.cpp)
target_link_libraries(joblens_wasm PRIVATE joblens_core)
set_target_properties(joblens_wasm PROPERTIES OUTPUT_NAME joblens)

target_link_options(joblens_wasm PRIVATE
  -fwasm-exceptions
  -lembind
  -sFILESYSTEM=0
  # The package compiles the module itself and hands it over. So the glue needs no code for Node
  # or for fetching, and a crashed instance can be replaced without waiting.
  -sMODULARIZE
  -sENVIRONMENT=web
  -sWASM_ASYNC_COMPILATION=0
  -sINCOMING_MODULE_JS_API=instantiateWasm
  # No eval, for pages with a Content-Security-Policy.
  -sDYNAMIC_EXECUTION=0
  -sEMBIND_AOT
  # With the stack below the data, an overflow traps instead of overwriting it.
  -sSTACK_SIZE=8MB
  -Wl,--stack-first
  -sINITIAL_HEAP=8MB
  -sALLOW_MEMORY_GROWTH
  -sMAXIMUM_MEMORY=896MB)
