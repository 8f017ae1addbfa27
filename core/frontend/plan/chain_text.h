// Reads the operators of a chain back out of the name or description that Flink gives its vertex,
// which is all that a running job's plan shows of them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace joblens::formats {

struct ChainMember {
  std::string name;
  // The index of the operator that feeds it. The head, which comes first, has 0.
  size_t parent = 0;
};

// A vertex's description as the REST API has it: HTML, drawn as a tree or with arrows.
std::vector<ChainMember> parseChainDescription(std::string_view html);
// A vertex's name: "A -> (B, C)".
std::vector<ChainMember> parseChainName(std::string_view name);
// The name that Flink gives such a chain.
std::string chainName(const std::vector<ChainMember>& members);
// Cuts the list off "Merge [Source: A, Source: B]".
std::vector<std::string> takeAbsorbedSources(std::string& head);

}  // namespace joblens::formats
