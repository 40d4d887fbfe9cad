#include "core/bytes.hpp"

#include <cstring>

namespace tlg {

std::string ByteWriter::finish() && {
    put(hash_of(std::as_bytes(std::span{bytes_})));
    return std::move(bytes_);
}

tl::expected<ByteReader, BadFile> ByteReader::open(std::string_view bytes, Signature signature) {
    constexpr std::size_t checksum_size = sizeof(std::uint64_t);
    if (!bytes.starts_with(signature.letters)) {
        return tl::unexpected{signature.letters.starts_with(bytes) ? BadFile::damaged : BadFile::other_kind};
    }
    if (bytes.size() < signature.letters.size() + checksum_size) {
        return tl::unexpected{BadFile::damaged};
    }
    const std::string_view body = bytes.substr(0, bytes.size() - checksum_size);
    if (ByteReader{bytes.substr(body.size())}.get<std::uint64_t>() != hash_of(std::as_bytes(std::span{body}))) {
        return tl::unexpected{BadFile::damaged};
    }
    ByteReader reader{body.substr(signature.letters.size())};
    if (reader.get<std::uint32_t>() != signature.version) {
        return tl::unexpected{BadFile::other_version};
    }
    return reader;
}

std::uint64_t hash_of(std::span<const std::byte> bytes, std::uint64_t seed) {
    std::uint64_t hash = (seed + bytes.size()) * 0xBF58476D1CE4E5B9U;
    const auto mix = [&](std::span<const std::byte> part) {
        std::uint64_t word = 0;
        std::memcpy(&word, part.data(), part.size());
        hash = (hash ^ hash >> 32U ^ word) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29U;
    };
    for (; bytes.size() >= sizeof hash; bytes = bytes.subspan(sizeof hash)) {
        mix(bytes.first(sizeof hash));
    }
    if (!bytes.empty()) {
        mix(bytes);
    }
    return hash;
}

} // namespace tlg
