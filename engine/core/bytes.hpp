#pragma once

#include <tl/expected.hpp>

#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

/// The framing of our binary files: a signature, numbers, and a checksum of all that.
namespace tlg {

static_assert(std::endian::native == std::endian::little, "Numbers are stored as they lie in memory");

enum class BadFile : std::uint8_t { other_kind, other_version, damaged };

/// Eight letters that tell what a file holds, and the version of its format.
struct Signature {
    std::string_view letters;
    std::uint32_t version = 0;
};

class ByteWriter {
public:
    explicit ByteWriter(Signature signature) : bytes_{signature.letters} { put(signature.version); }

    template <class Value>
        requires std::is_trivially_copyable_v<Value>
    void put_all(std::span<const Value> values) {
        bytes_.append(std::bit_cast<const char*>(values.data()), values.size_bytes());
    }

    template <class Value>
    void put(const Value& value) {
        put_all(std::span{&value, 1});
    }

    std::string finish() &&;

private:
    std::string bytes_;
};

/// Reading past the end gives zeros and marks the file as damaged, so one question at the end is enough.
class ByteReader {
public:
    /// `bytes` must outlive the reader.
    static tl::expected<ByteReader, BadFile> open(std::string_view bytes, Signature signature);

    template <class Value>
        requires std::is_trivially_copyable_v<Value>
    void get_all(std::span<Value> values) {
        if (require(values.size_bytes() <= left_.size()) && !values.empty()) {
            left_.copy(std::bit_cast<char*>(values.data()), values.size_bytes());
            left_.remove_prefix(values.size_bytes());
        }
    }

    template <class Value>
    Value get() {
        Value value{};
        get_all(std::span{&value, 1});
        return value;
    }

    /// Marks the file as damaged unless `condition` holds. Returns whether it is sound so far.
    bool require(bool condition) { return sound_ = sound_ && condition; }
    bool sound() const { return sound_; }
    bool finished() const { return sound_ && left_.empty(); }

private:
    explicit ByteReader(std::string_view bytes) : left_{bytes} {}

    std::string_view left_;
    bool sound_ = true;
};

/// A quick hash that is the same on every machine. Changing any one byte changes it.
std::uint64_t hash_of(std::span<const std::byte> bytes, std::uint64_t seed = 0);

} // namespace tlg
