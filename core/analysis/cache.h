// The only state that outlives a request, so that an edit to one file parses one file. The caller
// of the entry points owns it.
#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "base/bytes.h"
#include "base/message.h"

namespace joblens::java {
struct SyntaxTree;
}

namespace joblens::analysis {

// What one analysis leaves for the next. It is bounded, and no result depends on it.
class Cache {
 public:
  // Parses the text unless it is known. Adds one to `parsed` if it does.
  std::shared_ptr<const java::SyntaxTree> syntaxOf(const std::string& text, size_t& parsed);
  // Forgets what the latest analyses did not use, once that has grown too large.
  void trim();
  const Catalogue& catalogue(std::string_view language);

  // Reads the files that a request names by a handle. The owner sets it.
  HostReader host;

 private:
  struct Entry {
    std::shared_ptr<const java::SyntaxTree> tree;
    uint64_t lastUse = 0;
  };

  std::unordered_map<std::string, Entry> trees_;
  std::unordered_map<std::string, Catalogue> catalogues_;
  uint64_t generation_ = 0;
};

}  // namespace joblens::analysis
