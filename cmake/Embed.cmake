# Turns every *.txt below a folder into the table behind base/embedded.h. Run as a script, it
# writes that table.
if(CMAKE_SCRIPT_MODE_FILE)
  file(GLOB_RECURSE files RELATIVE "${ROOT}" "${ROOT}/*.txt")
  file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"\nusing namespace std::string_view_literals;\n"
                         "static constexpr joblens::EmbeddedFile kFiles[] = {\n")
  foreach(file IN LISTS files)
    file(READ "${ROOT}/${file}" text)
    file(APPEND "${OUTPUT}" "{\"${file}\", R\"embedded(${text})embedded\"sv},\n")
  endforeach()
  file(APPEND "${OUTPUT}" "};\nstd::span<const joblens::EmbeddedFile> joblens::embeddedFiles() { return kFiles; }\n")
  return()
endif()

function(joblens_embed result root)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${root}/*.txt")
  set(output "${PROJECT_BINARY_DIR}/embedded.cpp")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${root}" "-DOUTPUT=${output}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
  set(${result} "${output}" PARENT_SCOPE)
endfunction()
