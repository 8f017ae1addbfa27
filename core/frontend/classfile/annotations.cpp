#include "frontend/classfile/annotations.h"

#include "base/limits.h"
#include "frontend/classfile/descriptors.h"

namespace joblens::classfile {
namespace {

class AnnotationReader {
 public:
  AnnotationReader(jvm::Classes& classes, const ClassFile& file, ByteReader& reader,
                   std::vector<jvm::Annotation>& found)
      : classes_(classes), file_(file), reader_(reader), found_(found) {}

  // One that stands inside another follows it in the list.
  void addAnnotation() {
    const size_t place = found_.size();
    found_.emplace_back();
    jvm::Annotation result{erasedTypeOf(file_.utf8(reader_.u16()))};
    for (size_t count = reader_.u16(); count > 0; --count)
      element(file_.utf8(reader_.u16()), result);
    found_[place] = std::move(result);
  }

 private:
  void element(std::string_view name, jvm::Annotation& into) {
    const DepthGuard guard(depth_, limits::kNesting, {});
    const auto add = [&](std::string_view text, const jvm::Type& type = {}) {
      into.elements.push_back({std::string(name), std::string(text), type});
    };
    switch (const auto tag = static_cast<char>(reader_.u8())) {
      case '[':
        for (size_t count = reader_.u16(); count > 0; --count) element(name, into);
        return;
      case '@':
        return addAnnotation();
      case 'c':
        return add("", SignatureReader(classes_, file_.utf8(reader_.u16())).type());
      case 'e':
        reader_.u16();
        [[fallthrough]];
      case 's':
        return add(file_.utf8(reader_.u16()));
      default: {
        const jvm::Constant value = file_.constant(reader_.u16()).value_or(jvm::Constant());
        if (tag == 'Z') return add(value.integer != 0 ? "true" : "false");
        add(tag == 'F' || tag == 'D' ? std::to_string(value.real) : std::to_string(value.integer));
      }
    }
  }

  jvm::Classes& classes_;
  const ClassFile& file_;
  ByteReader& reader_;
  std::vector<jvm::Annotation>& found_;
  size_t depth_ = 0;
};

}  // namespace

std::vector<jvm::Annotation> readAnnotations(jvm::Classes& classes, const ClassFile& file,
                                             const Attributes& attributes) {
  std::vector<jvm::Annotation> found;
  std::optional<ByteReader> reader = attributes.find("RuntimeVisibleAnnotations");
  for (size_t count = reader ? reader->u16() : 0; reader && count > 0; --count)
    AnnotationReader(classes, file, *reader, found).addAnnotation();
  return found;
}

std::vector<std::vector<jvm::Annotation>> readParameterAnnotations(jvm::Classes& classes,
                                                                   const ClassFile& file,
                                                                   const Attributes& attributes) {
  std::optional<ByteReader> reader = attributes.find("RuntimeVisibleParameterAnnotations");
  if (!reader) return {};
  std::vector<std::vector<jvm::Annotation>> found(reader->u8());
  for (std::vector<jvm::Annotation>& own : found) {
    for (size_t count = reader->u16(); count > 0; --count)
      AnnotationReader(classes, file, *reader, own).addAnnotation();
  }
  return found;
}

}  // namespace joblens::classfile
