add_executable(joblens_wasm bindings.cpp runtime/allocator.cpp runtime/bytes.cpp runtime/strings.cpp)
set_source_files_properties(runtime/strings.cpp PROPERTIES COMPILE_OPTIONS -O2)
# The optimiser adds calls to these functions, so they must be compiled before it runs.
set_source_files_properties(runtime/allocator.cpp runtime/bytes.cpp PROPERTIES
  COMPILE_OPTIONS "-O2;-fno-lto;-fno-builtin;-mbulk-memory;-mbulk-memory-opt")
target_link_libraries(joblens_wasm PRIVATE joblens_core)
set_target_properties(joblens_wasm PROPERTIES OUTPUT_NAME joblens)

string(JOIN "," binaryen_options
  # The lowest addresses are the far end of the stack.
  --low-memory-unused
  # Splitting the parser's tables around their zeros makes the gzipped module larger.
  --skip-pass=memory-packing
  --always-inline-max-function-size=6
  --one-caller-inline-max-function-size=20
  # In the order of their names, like functions stand together and compress better.
  --reorder-functions-by-name)

target_link_options(joblens_wasm PRIVATE
  # Without -flto: the core's objects are still optimised together, but Emscripten need not build
  # a second set of system libraries.
  -Oz
  # At link time LLVM inlines whatever has one caller, such as each container's code for growing.
  # Binaryen can merge those copies only while they are functions.
  -Wl,-mllvm,-inline-threshold=-20000
  -Wl,-mllvm,-inlinehint-threshold=-20000
  -Wl,-mllvm,-inlinecold-threshold=-20000
  -sBINARYEN_EXTRA_PASSES=${binaryen_options}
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
