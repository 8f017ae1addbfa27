# libyaml's parser. Without its source, the name `yaml` stands for the system's library.
if(NOT JOBLENS_YAML_SOURCE)
  return()
endif()

# The source is of 0.1.6, which refuses [host:9092]. Later releases and SnakeYAML take a colon inside
# brackets for text, unless a blank follows it.
file(READ "${JOBLENS_YAML_SOURCE}/src/scanner.c" scanner)
string(REPLACE "&& !IS_BLANKZ_AT(parser->buffer, 1)) {"
               "&& CHECK_AT(parser->buffer, ',', 1)) {" scanner "${scanner}")
string(REPLACE "|| CHECK(parser->buffer, ':')\n                         || CHECK(parser->buffer, '?') ||"
               "||" scanner "${scanner}")
file(WRITE "${PROJECT_BINARY_DIR}/yaml/scanner.c.new" "${scanner}")
configure_file("${PROJECT_BINARY_DIR}/yaml/scanner.c.new" "${PROJECT_BINARY_DIR}/yaml/scanner.c" COPYONLY)

set(yaml_include "${JOBLENS_YAML_SOURCE}/include")
add_library(yaml STATIC "${PROJECT_BINARY_DIR}/yaml/scanner.c" "${JOBLENS_YAML_SOURCE}/src/api.c"
  "${JOBLENS_YAML_SOURCE}/src/parser.c" "${JOBLENS_YAML_SOURCE}/src/reader.c")
# win32/config.h holds nothing but the version.
target_include_directories(yaml PRIVATE "${yaml_include}" "${JOBLENS_YAML_SOURCE}/src" "${JOBLENS_YAML_SOURCE}/win32")
target_compile_definitions(yaml PRIVATE HAVE_CONFIG_H NDEBUG)
target_compile_options(yaml PRIVATE -w -fno-sanitize=undefined)
