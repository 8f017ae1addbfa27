#pragma once

// The one way in which models are registered, for the JDK, Flink's API, connectors and helpers
// alike. A row binds method names to a handler, a table binds rows to their owner, and a source
// file exports its tables as one area. Each family lists its areas once and finds rows by name
// here. Methods that differ in a detail are two rows that pass a parameter: no handler looks at its
// name.

#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/text.h"
#include "runtime/value.h"

namespace joblens::models {

// What a method of Flink's API does to the job.
enum class Effect : uint8_t {
  // It adds to the job or changes it, so the job depends on the branches around it. Rehearsed code
  // does not get to the handler.
  Shapes,
  // It sets an option of the environment, which matters once it is read.
  Configures,
  // It reads, or seldom changes the job. The handler is rehearsed too: see flink/undoable.h.
  Neutral,
};

// `Context` is what the family's handlers are given.
template <typename Context>
struct RowOf {
  // With spaces between them. Constructors are "<init>".
  std::string_view names;
  jvm::Value (*run)(Context&);
  // These two are for Flink's API. The text is the handler's, such as the operator's name.
  std::string_view text;
  Effect effect = Effect::Shapes;
};

template <typename Context>
struct TableOf {
  typename Context::Owner owner;
  std::span<const RowOf<Context>> rows;
};

// For an owner that has too few rows for a table.
template <typename Context>
struct OwnedRowOf {
  typename Context::Owner owner;
  RowOf<Context> row;
};

template <typename Context>
struct AreaOf {
  std::span<const TableOf<Context>> tables;
  std::span<const OwnedRowOf<Context>> rows;
};

template <typename Context>
class Registry {
 public:
  struct Binding {
    std::string_view name;
    typename Context::Owner owner;
    const RowOf<Context>* row;
  };

  explicit Registry(std::span<const AreaOf<Context>* const> areas) {
    for (const AreaOf<Context>* area : areas) {
      for (const TableOf<Context>& table : area->tables) {
        for (const RowOf<Context>& row : table.rows) add(table.owner, row);
      }
      for (const auto& [owner, row] : area->rows) add(owner, row);
    }
  }

  // In the order of the areas and of their tables.
  std::span<const Binding> named(std::string_view name) const {
    const auto found = byName_.find(name);
    return found != byName_.end() ? found->second : std::span<const Binding>();
  }

 private:
  void add(typename Context::Owner owner, const RowOf<Context>& row) {
    for (const std::string_view name : split(row.names, ' '))
      byName_[name].push_back({name, owner, &row});
  }
  std::unordered_map<std::string_view, std::vector<Binding>> byName_;
};

}  // namespace joblens::models
