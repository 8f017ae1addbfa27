#include "models/jdk/files/opened_files.h"

#include <algorithm>

#include "models/areas.h"
#include "models/jdk/collections/contents.h"
#include "models/jdk/files/supplied_files.h"
#include "models/unmodelled/fallback.h"

namespace joblens::library {
namespace {

constexpr std::string_view kInputStream = "java.io.BufferedInputStream";
constexpr std::string_view kFlinkPath = "org.apache.flink.core.fs.Path";

struct OpenedFile final : jvm::NativeState<OpenedFile> {
  // Empty where it is not known.
  std::string path;
  FileKind kind = FileKind::Disk;
  Charset charset = Charset::Utf8;
  // A StringReader has this instead.
  Value text;
  // How far readLine has come.
  size_t position = 0;
};

std::string pathOf(Invocation& in, Value file) {
  if (file.isString()) return in.heap.text(file);
  const OpenedFile* opened = in.heap.native<OpenedFile>(file);
  return opened != nullptr ? opened->path : "";
}

Basis basisOfFile(Invocation& in, Value file) {
  return in.runtime.assumptions.merge(file.basis,
                                      file.isObject() ? in.heap[file.object()].basis : Basis());
}

// Gives `made` the path that the parts spell.
Value pointAtFile(Invocation& in, Value made, const Values& parts) {
  in.object(made);
  OpenedFile& opened = in.attach<OpenedFile>(made);
  bool isKnown = true;
  for (const Value part : parts) {
    if (const OpenedFile* inner = in.heap.native<OpenedFile>(part)) {
      opened.text = inner->text;
      opened.kind = inner->kind;
      opened.charset = inner->charset;
    }
    isKnown = isKnown && !pathOf(in, part).empty();
    opened.path.append(opened.path.empty() ? "" : "/").append(pathOf(in, part));
    in.doubt(made, basisOfFile(in, part));
  }
  if (!isKnown) opened.path.clear();
  return made;
}

// A reader takes its charset, or that one's name, after what it reads.
Value withCharset(Invocation& in, Value reader) {
  if (in.count() < 2 || !in.is(reader, "java.io.Reader") ||
      in.ownerName() == "java.io.BufferedReader")
    return reader;
  const std::string name = in[1].isString() ? toUpper(in.heap.text(in[1])) : "";
  const bool isUtf8 = in.is(in[1], "sun.nio.cs.UTF_8") || isOneOf(name, {"UTF-8", "UTF8"});
  const bool isLatin1 = in.is(in[1], "sun.nio.cs.ISO_8859_1") || name == "ISO-8859-1";
  in.heap.changeNative<OpenedFile>(reader.object()).charset = in[1].basis ? Charset::Other
                                                              : isUtf8    ? Charset::Utf8
                                                              : isLatin1  ? Charset::Latin1
                                                                          : Charset::Other;
  return reader;
}

Value constructFile(Invocation& in) {
  in.object(in.self);
  if (in.is(in.self, "java.io.StringReader")) {
    in.attach<OpenedFile>(in.self).text = in[0];
    return {};
  }
  addHeldObjects(in, in.self, in.ownerName());
  if (in.ownerName() == "java.io.BufferedReader") in.store(in.self, "in", in[0]);
  const bool joins = in.is(in.self, "java.io.File") || in.is(in.self, kFlinkPath);
  return withCharset(in, pointAtFile(in, in.self, joins ? in.rest(0) : Values{in[0]}));
}

Value openFile(Invocation& in, std::string_view className) {
  return pointAtFile(in, in.make(className), {in.count() == 0 ? in.self : in[0]});
}

// A class looks in its own package for a name that does not start with a slash.
Value openResource(Invocation& in, std::string_view className) {
  const Value made = openFile(in, className);
  std::string path = pathOf(in, made);
  if (in.self.isObject() && in.is(in.self, "java.lang.Class") && !path.empty()) {
    std::string package = in.heap[in.self.object()].label;
    package.resize(package.size() - afterLast(package, ".").size());
    std::ranges::replace(package, '.', '/');
    path = path.starts_with('/') ? path.substr(1) : package + path;
  }
  OpenedFile& opened = in.heap.changeNative<OpenedFile>(made.object());
  opened.path = std::move(path);
  opened.kind = FileKind::Resource;
  return made;
}

Value filePath(Invocation& in) {
  in.object(in.self);
  if (pathOf(in, in.self).empty()) throw Declined{};
  return in.string(pathOf(in, in.self));
}

// The receiver of a method without arguments, else the first argument.
FileText subjectText(Invocation& in) { return findText(in, in.count() == 0 ? in.self : in[0]); }

// What the input lacks may well be there where the job runs.
Value isPresent(Invocation& in) {
  const FileText found = subjectText(in);
  if (!found.text) throw Declined{};
  in.read(found.basis);
  return Value::ofBoolean(true);
}

Value wholeText(Invocation& in) { return in.string(requireText(in, subjectText(in))); }

Value wholeBytes(Invocation& in) {
  const std::string_view text = requireText(in, subjectText(in));
  in.spend(text.size());
  Values bytes;
  for (const char byte : text)
    bytes.push_back(Value::ofIntegral(Kind::Byte, static_cast<int8_t>(byte)));
  return in.heap.createArray("byte", std::move(bytes), in.location);
}

std::string_view takeTextLine(std::string_view text, size_t& position) {
  const size_t start = position;
  const size_t end = std::min(text.find_first_of("\r\n", start), text.size());
  position = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
  return text.substr(start, end - start);
}

Value allLines(Invocation& in) {
  const std::string_view text = requireText(in, subjectText(in));
  const OpenedFile* reader = in.heap.native<OpenedFile>(in.self);
  Values lines;
  for (size_t position = reader != nullptr ? reader->position : 0; position < text.size();)
    lines.push_back(in.string(takeTextLine(text, position)));
  return makeList(in, lines);
}

Value nextLine(Invocation& in) {
  const std::string_view text = requireText(in, subjectText(in));
  if (in.native<OpenedFile>(in.self).position >= text.size()) return {};
  return in.string(takeTextLine(text, in.changeNative<OpenedFile>(in.self).position));
}

constexpr Row kFileMethods[] = {
    {"<init>", constructFile},
    {"getResourceAsStream getSystemResourceAsStream",
     [](Invocation& in) { return openResource(in, kInputStream); }},
    {"getResource getSystemResource",
     [](Invocation& in) { return openResource(in, "java.net.URL"); }},
    {"openStream newInputStream", [](Invocation& in) { return openFile(in, kInputStream); }},
    {"newBufferedReader",
     [](Invocation& in) { return withCharset(in, openFile(in, "java.io.BufferedReader")); }},
    {"toURI toUri", [](Invocation& in) { return openFile(in, "java.net.URI"); }},
    {"toURL", [](Invocation& in) { return openFile(in, "java.net.URL"); }},
    {"toFile", [](Invocation& in) { return openFile(in, "java.io.File"); }},
    {"toPath", [](Invocation& in) { return openFile(in, "sun.nio.fs.UnixPath"); }},
    {"getPath getFile", filePath},
    {"exists isFile isRegularFile canRead isReadable", isPresent},
    {"readString", wholeText},
    {"readAllBytes", wholeBytes},
    {"readAllLines", allLines},
    {"lines", [](Invocation& in) { return in.send(allLines(in), "stream"); }},
    {"readLine", nextLine},
    {"close", returnNothing},
};

// The cleaner goes on into the writer that is wrapped.
constexpr Row kWriterMethods[] = {
    {"<init>",
     [](Invocation& in) {
       in.object(in.self);
       addHeldObjects(in, in.self, in.ownerName());
       if (in.is(in[0], "java.io.Writer")) in.store(in.self, "out", in[0]);
       return Value();
     }},
};

constexpr Row kPathMethods[] = {
    {"toString", filePath},
    {"get of",
     [](Invocation& in) { return pointAtFile(in, in.make("sun.nio.fs.UnixPath"), in.rest(0)); }},
    {"resolve",
     [](Invocation& in) {
       if (in.text(in[0]).starts_with('/')) throw Declined{};
       return pointAtFile(in, in.make("sun.nio.fs.UnixPath"), {in.self, in[0]});
     }},
};

Value makeFileSystem(Invocation& in) {
  const Value made = in.make("org.apache.flink.core.fs.FileSystem");
  in.heap.change(made.object()).opaque = true;
  return made;
}

constexpr Row kFlinkFileMethods[] = {
    {"<init>", constructFile},
    {"toUri", [](Invocation& in) { return openFile(in, "java.net.URI"); }},
    {"fromLocalFile", [](Invocation& in) { return openFile(in, kFlinkPath); }},
    {"getFileSystem getLocalFileSystem get", makeFileSystem},
    {"open",
     [](Invocation& in) { return openFile(in, "org.apache.flink.core.fs.FSDataInputStream"); }},
    {"exists", isPresent},
};

// Those of Commons IO, Guava and Flink.
constexpr Row kFileHelperMethods[] = {
    {"toString readFileToString readFileUtf8 readFile", wholeText},
    {"toByteArray readFileToByteArray readAllBytes", wholeBytes},
    {"readLines", allLines},
    {"getResource", [](Invocation& in) { return openResource(in, "java.net.URL"); }},
};

constexpr Table kFileTables[] = {
    {"java.io.File java.io.InputStream java.io.Reader java.net.URL java.net.URI java.nio.file.Path "
     "java.nio.file.Files java.lang.Class java.lang.ClassLoader "
     "org.apache.flink.core.fs.FSDataInputStream",
     kFileMethods},
    {"java.nio.file.Paths java.nio.file.Path java.io.File", kPathMethods},
    {"java.io.BufferedWriter java.io.PrintWriter", kWriterMethods},
    {"org.apache.flink.core.fs.Path org.apache.flink.core.fs.FileSystem", kFlinkFileMethods},
    {"org.apache.commons.io.IOUtils org.apache.commons.io.FileUtils "
     "org.apache.flink.util.FileUtils .common.io.Resources",
     kFileHelperMethods},
};

}  // namespace

FileText findText(Invocation& in, std::string_view path, FileKind kind) {
  FileText found{.path = std::string(path), .kind = kind};
  if (path.empty()) return found;
  found.file = findSupplied(in, path);
  if (!found.file) found.file = findInputFile(in, path, kind);
  if (found.file) found.text = in.runtime.sources[found.file].text();
  return found;
}

FileText findText(Invocation& in, Value file) {
  const OpenedFile* opened = in.heap.native<OpenedFile>(file);
  FileText found =
      findText(in, pathOf(in, file), opened != nullptr ? opened->kind : FileKind::Disk);
  found.basis = basisOfFile(in, file);
  found.isDecoded = in.is(file, "java.io.Reader");
  if (opened != nullptr) found.charset = opened->charset;
  if (opened != nullptr)
    found.basis = in.runtime.assumptions.merge(found.basis, opened->text.basis);
  if (opened != nullptr && opened->text.isString()) found.text = in.heap.text(opened->text);
  return found;
}

std::string_view requireText(Invocation& in, const FileText& found) {
  in.read(found.basis);
  if (!found.text && !found.path.empty()) in.read(assumeMissing(in, found.path));
  if (!found.text) throw Declined{};
  in.spend(found.text->size() / 16);
  return *found.text;
}

std::string_view textToParse(Invocation& in, Value source) {
  if (in.isArray(source)) source = in.sendStatic("java.lang.String", "valueOf", {source});
  return source.isString() ? in.text(source) : requireText(in, findText(in, source));
}

const Area kFileArea{kFileTables};

}  // namespace joblens::library
