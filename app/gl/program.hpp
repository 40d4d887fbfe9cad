#pragma once

#include "gl/handle.hpp"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <string_view>

namespace tlg::gl {

class Program {
public:
    /// Takes the names of two files of shaders/. Throws std::runtime_error with the driver's log if they do not build.
    Program(std::string_view vertex_file, std::string_view fragment_file);

    void use() const { glUseProgram(handle_.get()); }

    /// These set a uniform of the program in use. One that it does not have is ignored.
    void set(const char* name, float value) const { glUniform1f(location(name), value); }
    void set(const char* name, glm::vec2 value) const { glUniform2f(location(name), value.x, value.y); }
    void set(const char* name, glm::vec3 value) const { glUniform3f(location(name), value.x, value.y, value.z); }
    void set(const char* name, glm::vec4 value) const {
        glUniform4f(location(name), value.x, value.y, value.z, value.w);
    }

private:
    GLint location(const char* name) const { return glGetUniformLocation(handle_.get(), name); }

    Handle handle_;
};

} // namespace tlg::gl
