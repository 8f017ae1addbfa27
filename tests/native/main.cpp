// The core behind a line protocol: "<function> <request JSON>" in, the answer out. Tests use it to
// run the native build, with its sanitizers, on the inputs that the WebAssembly build gets.
#include <fstream>
#include <iostream>
#include <map>
#include <string>

#include "analysis/api.h"

int main() {
  namespace analysis = joblens::analysis;
  const std::map<std::string, std::string (*)(analysis::Cache&, std::string_view)> functions{
      {"analyze", analysis::analyze},   {"compare", analysis::compare},
      {"describe", analysis::describe}, {"render", analysis::render},
      {"parse", analysis::parse},       {"about", analysis::about}};
  std::ios::sync_with_stdio(false);
  analysis::Cache cache;
  // A file's handle is its path.
  cache.host = [](std::string_view handle, uint64_t offset, std::span<char> into) {
    std::ifstream file{std::string(handle), std::ios::binary};
    return file.seekg(static_cast<std::streamoff>(offset))
        .read(into.data(), std::ssize(into))
        .good();
  };
  for (std::string line; std::getline(std::cin, line);) {
    const size_t space = line.find(' ');
    const auto function = functions.find(line.substr(0, space));
    if (function == functions.end()) {
      std::cerr << "unknown function: " << line.substr(0, space) << '\n';
      return 2;
    }
    std::cout << function->second(cache, std::string_view(line).substr(space + 1)) << std::endl;
  }
}
