// The two formats of Flink's configuration file, as GlobalConfiguration reads them.
#pragma once

#include "base/settings.h"
#include "base/source.h"

namespace joblens::formats {

// flink-conf.yaml is not YAML: a line is a key and a value, whatever its indentation or its quotes.
StringMap readFlinkConf(std::string_view text);
// config.yaml is YAML 1.2. Throws MalformedDocument where Flink would refuse it.
StringMap readConfigYaml(std::string_view text, FileId file);

}  // namespace joblens::formats
