#pragma once

// The areas of the JDK and of helper libraries, each defined in the file that models it, and the
// few things that library.cpp asks of them by name.

#include "models/invocation.h"

namespace joblens::library {

extern const Area kObjectArea;
extern const Area kEnumArea;
extern const Area kThrowableArea;
extern const Area kCheckArea;
extern const Area kBufferArea;
extern const Area kStringArea;
extern const Area kRegexArea;
extern const Area kMessageFormatArea;
extern const Area kStringHelperArea;
extern const Area kNumberArea;
extern const Area kBitArea;
extern const Area kDeclaredFieldArea;
extern const Area kArrayArea;
extern const Area kCollectionArea;
extern const Area kCollectionFactoryArea;
extern const Area kMapArea;
extern const Area kStreamArea;
extern const Area kCollectorArea;
extern const Area kFunctionArea;
extern const Area kHolderArea;
extern const Area kSystemArea;
extern const Area kFileArea;
extern const Area kPropertiesArea;
extern const Area kParameterArea;
extern const Area kConfigurationArea;
extern const Area kDurationArea;
extern const Area kFlinkTypeArea;
extern const Area kClientArea;
extern const Area kJacksonArea;
extern const Area kJsonNodeArea;
extern const Area kSnakeYamlArea;
extern const Area kTypesafeArea;
extern const Area kGuiceArea;
extern const Area kSpringArea;

// Where two have a row for one method of one class, the earlier wins.
inline constexpr const Area* kLibraryAreas[] = {
    &kObjectArea,        &kEnumArea,          &kThrowableArea,
    &kCheckArea,         &kBufferArea,        &kStringArea,
    &kRegexArea,         &kMessageFormatArea, &kStringHelperArea,
    &kNumberArea,        &kBitArea,           &kDeclaredFieldArea,
    &kArrayArea,         &kCollectionArea,    &kCollectionFactoryArea,
    &kMapArea,           &kStreamArea,        &kCollectorArea,
    &kFunctionArea,      &kHolderArea,        &kSystemArea,
    &kFileArea,          &kPropertiesArea,    &kParameterArea,
    &kConfigurationArea, &kDurationArea,      &kFlinkTypeArea,
    &kClientArea,        &kJacksonArea,       &kJsonNodeArea,
    &kSnakeYamlArea,     &kTypesafeArea,      &kGuiceArea,
    &kSpringArea};

// The array that main receives.
Value jobArguments(Invocation& in);
// A ConfigOption of Flink's own.
Value makeOption(Invocation& in, std::string_view key);
// The same, from the class table's facts about it and the class of its values.
Value makeListedOption(Invocation& in, std::string_view facts, ClassId type);
// Takes Flink's form, "10 s".
Value parseDuration(Invocation& in, std::string_view text);
// The class that a Class object stands for, and an enum's constants in order.
ClassId classNamedBy(Invocation& in, Value classObject);
Values enumConstants(Invocation& in, ClassId type);

}  // namespace joblens::library
