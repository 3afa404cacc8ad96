# find_package(switchblas) defines the target switchblas::switchblas.

# Links are resolved first: CMake may come here through /lib, and there is no /include.
get_filename_component(_switchblas_prefix "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
get_filename_component(_switchblas_prefix "${_switchblas_prefix}/../../.." ABSOLUTE)
if(NOT TARGET switchblas::switchblas)
  add_library(switchblas::switchblas SHARED IMPORTED)
  set_target_properties(switchblas::switchblas PROPERTIES
    IMPORTED_LOCATION "${_switchblas_prefix}/lib/libswitchblas.so.1"
    IMPORTED_SONAME libswitchblas.so.1
    INTERFACE_INCLUDE_DIRECTORIES "${_switchblas_prefix}/include")
endif()
unset(_switchblas_prefix)
