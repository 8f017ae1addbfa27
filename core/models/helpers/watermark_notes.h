#pragma once

// What the model of WatermarkStrategy leaves on its objects for the model of Flink to read.

#include <string_view>

namespace joblens::library {

// A boolean, on each strategy that one of Flink's factory methods made.
inline constexpr std::string_view kEmitsNoWatermarks = "emits no watermarks";

}  // namespace joblens::library
