// Tells what one file holds, from a look at its text and without parsing it. It also knows kinds
// that Joblens cannot analyse, so that a refusal can say what to do instead.
#pragma once

#include <optional>
#include <string_view>

#include "base/source.h"

namespace joblens::formats {

// In the order in which they are preferred where the input has several files.
enum class TextKind : uint8_t {
  Description,
  Java,
  JobPlan,
  OperatorPlan,
  Scala,
  Kotlin,
  Python,
  ExplainText,
  Sql,
  Archive,
  ClassFile,
  StackTrace,
  Yaml,
  OtherJson,
  Binary,
  // Nothing was recognised. It may still be a fragment of Java.
  Prose,
};

// Goes by the content. The name only decides where the content does not.
TextKind classify(const SourceFile& file);

// Where the JSON object that the text consists of begins, behind any comments. In Markdown, where
// the fenced description does.
std::optional<size_t> findJsonDocument(std::string_view text);
// Where the value of the first `"key":` at or after `from` begins.
std::optional<size_t> findJsonMember(std::string_view text, std::string_view key, size_t from = 0);

}  // namespace joblens::formats
