#pragma once

#include <glad/gl.h>

#include <utility>

namespace tlg::gl {

/// The line that every shader starts with. WebGL 2 has all that we use of OpenGL 3.3.
#ifdef __EMSCRIPTEN__
inline constexpr const char* shading_language = "#version 300 es";
#else
inline constexpr const char* shading_language = "#version 330 core";
#endif

/// Owns one OpenGL object. The context must outlive it.
class Handle {
public:
    using Delete = void (*)(GLuint);

    Handle(GLuint name, Delete destroy) : name_{name}, destroy_{destroy} {}
    Handle(Handle&& other) noexcept : name_{std::exchange(other.name_, 0)}, destroy_{other.destroy_} {}
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() { destroy_(name_); }

    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(destroy_, other.destroy_);
        return *this;
    }

    GLuint get() const { return name_; }

private:
    GLuint name_;
    Delete destroy_;
};

/// The name of one new object, from a function such as glGenBuffers.
inline GLuint generate(PFNGLGENBUFFERSPROC generator) {
    GLuint name = 0;
    generator(1, &name);
    return name;
}

} // namespace tlg::gl
