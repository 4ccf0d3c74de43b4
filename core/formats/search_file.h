#pragma once

#include "core/search/student_search.h"

namespace gridchase {

// A .search file, which `gridchase-lab show` writes. An Error names the file and the field.
StudentSearch loadStudentSearch(const QString& path);

} // namespace gridchase
