// Avro's schema resolution, as its SchemaCompatibility decides it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace joblens::types {

struct AvroResolution {
  // False where either text is no schema.
  bool isRead = false;
  bool isSame = true;
  // Each record has the fields that it had, by name and in order.
  bool keepsFields = true;
  // The first place where the reader cannot read the writer's data: "Order.total". Empty if it can.
  std::string conflict;
  // The writer's fields that the reader skips.
  std::vector<std::string> skipped;
};

// Takes both schemas as JSON.
AvroResolution resolveAvro(std::string_view writer, std::string_view reader);

}  // namespace joblens::types
