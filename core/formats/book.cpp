#include "core/formats/book.h"

namespace gridchase {

std::span<const Chapter> chapters() {
    static const std::vector<Chapter> all{
        {QT_TRANSLATE_NOOP("Text", "By Sight"), {{"pocket", 10}, {"crack", 11}, {"patience", 14}}},
        {QT_TRANSLATE_NOOP("Text", "Other Minds"),
         {{"across", 11}, {"feint", 12}, {"roundabout", 18}}},
        {QT_TRANSLATE_NOOP("Text", "Company"), {{"merge", 22}, {"couple", 36}}},
    };
    return all;
}

} // namespace gridchase
