// What .mvn/maven.config adds to every command line of Maven in its folder and below.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "base/documents/document.h"

namespace joblens::formats {

inline constexpr std::string_view kMavenOptionsFile = ".mvn/maven.config";

struct MavenOptions {
  // A map of what -D sets. It beats the properties of any POM.
  DocumentNode properties{DocumentNode::Kind::Map};
  // By -P.
  std::set<std::string> enabledProfiles;
  std::set<std::string> disabledProfiles;
};

bool isMavenOptionsFile(std::string_view path);
MavenOptions readMavenOptions(std::string_view text, FileId file);

}  // namespace joblens::formats
