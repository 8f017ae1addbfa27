// A job's record types as the report lists them: each once, with its components as indexes.
#pragma once

#include <map>
#include <unordered_map>

#include "analysis/report/writer.h"
#include "types/serializers.h"

namespace joblens::analysis {

class TypeTable {
 public:
  explicit TypeTable(const types::SerializerOptions& options) : options_(options) {}

  // Adds the type and its components, unless an equal one is there.
  size_t indexOf(const types::TypeRef& type);
  // The field `types`, unless there are none.
  void write(ReportWriter& writer) const;

 private:
  struct Row {
    types::TypeRef type;
    std::vector<size_t> components;
  };

  void writeRow(ReportWriter& writer, const Row& row) const;

  const types::SerializerOptions& options_;
  std::vector<Row> rows_;
  std::unordered_map<const types::TypeInfo*, size_t> byAddress_;
  std::map<std::string, size_t> byContent_;
};

}  // namespace joblens::analysis
