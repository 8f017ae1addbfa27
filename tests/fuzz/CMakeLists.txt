add_library(fuzz_harness OBJECT harness.cpp mutations.cpp)
target_link_libraries(fuzz_harness PUBLIC joblens_core)

foreach(target IN ITEMS java description plan classfile savepoint)
  add_executable(fuzz-${target} ${target}.cpp)
  target_link_libraries(fuzz-${target} PRIVATE fuzz_harness joblens_core)
  target_link_options(fuzz-${target} PRIVATE -fsanitize=fuzzer)
endforeach()
