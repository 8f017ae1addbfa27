# Compiles each folder's sources in batches, since parsing the standard headers costs more than most
# files do. Unlike CMake's unity builds, a batch holds relative paths, so ccache can share it
# between checkouts.
set(JOBLENS_BATCH_SIZE 6 CACHE STRING "Source files in one translation unit")

function(joblens_sources result root)
  file(GLOB_RECURSE sources RELATIVE "${root}" CONFIGURE_DEPENDS "${root}/*.cpp")
  set(${result} "${sources}" PARENT_SCOPE)
endfunction()

# The arguments after `prefix` are the sources.
function(joblens_batches result prefix)
  set(batches "")
  foreach(source IN LISTS ARGN)
    get_filename_component(folder "${prefix}/${source}" DIRECTORY)
    string(REPLACE "/" "-" folder "${folder}")
    if(NOT DEFINED count_${folder})
      set(count_${folder} 0)
    endif()
    math(EXPR number "${count_${folder}} / ${JOBLENS_BATCH_SIZE}")
    math(EXPR count_${folder} "${count_${folder}} + 1")
    list(APPEND batches "${folder}-${number}")
    string(APPEND text_${folder}-${number} "#include \"${source}\"  // NOLINT(bugprone-suspicious-include)\n")
  endforeach()
  list(REMOVE_DUPLICATES batches)
  set(paths "")
  foreach(batch IN LISTS batches)
    set(path "${PROJECT_BINARY_DIR}/batches/${batch}.cpp")
    file(CONFIGURE OUTPUT "${path}" CONTENT "${text_${batch}}")
    list(APPEND paths "${path}")
  endforeach()
  set(${result} "${paths}" PARENT_SCOPE)
endfunction()
