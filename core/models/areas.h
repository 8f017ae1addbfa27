#pragma once

#include "models/invocation.h"

// Each is defined in the file of its name.
namespace joblens::library {

std::span<const Area> objectAreas();
std::span<const Area> throwableAreas();
std::span<const Area> checkAreas();
std::span<const Area> stringAreas();
std::span<const Area> stringHelperAreas();
std::span<const Area> numberAreas();
std::span<const Area> arrayAreas();
std::span<const Area> collectionAreas();
std::span<const Area> collectionFactoryAreas();
std::span<const Area> mapAreas();
std::span<const Area> streamAreas();
std::span<const Area> collectorAreas();
std::span<const Area> functionAreas();
std::span<const Area> holderAreas();
std::span<const Area> systemAreas();
std::span<const Area> fileAreas();
std::span<const Area> parameterAreas();
std::span<const Area> configurationAreas();
std::span<const Area> durationAreas();
std::span<const Area> flinkTypeAreas();
std::span<const Area> clientAreas();

// The array that main receives.
Value jobArguments(Invocation& in);
// A ConfigOption of Flink's own.
Value makeOption(Invocation& in, std::string_view key);
// Takes Flink's form, "10 s".
Value parseDuration(Invocation& in, std::string_view text);

}  // namespace joblens::library
