//! What studios write that the standards do not hold. Each word is written as `key` leaves it.

/// The languages that games are often dubbed into, and their varieties.
pub(super) const DUBBED: [(&str, &str); 56] = [
    ("ar", "阿拉伯语 عربي"),
    ("bg", "保加利亚语"),
    ("bn", "bangla 孟加拉语"),
    ("ca", "加泰罗尼亚语"),
    ("cs", "cze cz csy cesky 捷克语"),
    ("da", "dk 丹麦语"),
    ("de", "ger allemand aleman 德语 德文 德語"),
    ("el", "gre gr greek 希腊语"),
    ("en", "enu anglais englisch ingles 英文 英语 英語"),
    ("es", "esp espagnol 西班牙语 西班牙文 西语"),
    ("es-419", "latam esla eslatam latinspanish spanishlatin espanollatino 拉美西语"),
    ("es-ES", "castilian castellano castilianspanish europeanspanish spanisheuropean spanisheu"),
    ("es-MX", "esm"),
    ("et", "爱沙尼亚语"),
    ("fa", "per farsi 波斯语"),
    ("fi", "芬兰语"),
    ("fr", "fre 法语 法文 法語"),
    ("fr-CA", "frc quebecois"),
    ("fr-FR", "europeanfrench frencheuropean frencheu"),
    ("he", "iw 希伯来语"),
    ("hi", "印地语"),
    ("hr", "克罗地亚语"),
    ("hu", "匈牙利语"),
    ("id", "bahasaindonesia 印尼语 印度尼西亚语"),
    ("is", "ice 冰岛语"),
    ("it", "意大利语 意大利文 意语"),
    ("ja", "jp jap 日文 日语 日語"),
    ("ko", "kr 韩语 韩文 韓語 韓文"),
    ("lt", "立陶宛语"),
    ("lv", "拉脱维亚语"),
    ("ms", "may bahasamelayu 马来语"),
    ("nl", "dut 荷兰语"),
    ("nl-BE", "flemish vlaams"),
    ("no", "nb nob bokmal norskbokmal norwegianbokmal 挪威语"),
    ("pl", "plk 波兰语"),
    ("pt", "葡萄牙语 葡萄牙文 葡语"),
    ("pt-BR", "ptb brpt brazilian brasileiro"),
    ("pt-PT", "ptg pteu europeanportuguese portugueseeuropean portugueseeu portugueseuropeu"),
    ("ro", "rum 罗马尼亚语"),
    ("ru", "俄语 俄文 俄語"),
    ("sk", "slo 斯洛伐克语"),
    ("sl", "slovene 斯洛文尼亚语"),
    ("sr", "srpski 塞尔维亚语"),
    ("sv", "sve 瑞典语"),
    ("ta", "泰米尔语"),
    ("th", "ภาษาไทย 泰语 泰文"),
    ("tl", "fil filipino 菲律宾语"),
    ("tr", "trk 土耳其语"),
    ("uk", "ua 乌克兰语"),
    ("ur", "乌尔都语"),
    ("vi", "vn 越南语 越南文"),
    ("yue", "cantonese cantonesechinese chinesecantonese 粤语 粵語 广东话 廣東話"),
    ("zh", "chi chn cmn cn mandarin putonghua 普通话 普通話 汉语 漢語 国语 國語 华语 中国語"),
    ("zh-Hans", "chs schinese 简体 簡體 简中"),
    ("zh-Hant", "cht tchinese 繁体 繁體 繁中 正體"),
    ("zh-TW", "台配"),
];

/// Other languages' library codes (ISO 639-2/B), and their everyday English names.
pub(super) const OTHERS: [(&str, &str); 15] = [
    ("bo", "tib 藏语"),
    ("cy", "wel"),
    ("eu", "baq"),
    ("gd", "gaelic"),
    ("hy", "arm"),
    ("ka", "geo"),
    ("ky", "kyrgyz"),
    ("mi", "mao"),
    ("mk", "mac"),
    ("my", "bur"),
    ("or", "odia"),
    ("pa", "punjabi"),
    ("ps", "pashto"),
    ("sq", "alb"),
    ("ug", "uyghur 维吾尔语"),
];

pub(super) const SCRIPTS: [(&str, &str); 5] = [
    ("Arab", "arab"),
    ("Cyrl", "cyrl cyrillic"),
    ("Hans", "hans simplified simp sc 简体 簡體"),
    ("Hant", "hant traditional trad tc 繁体 繁體 正體"),
    ("Latn", "latn latin"),
];

pub(super) const REGIONS: [(&str, &str); 17] = [
    ("419", "419 latam latinamerica latinamerican latinoamerica 拉美"),
    ("AO", "angola"),
    ("AT", "austrian"),
    ("AU", "australian"),
    ("BR", "brazilian brasil dobrasil brasileiro 巴西"),
    ("CA", "canadian quebec 加拿大"),
    ("CH", "swiss"),
    ("CN", "mainland prc 大陆"),
    ("ES", "espana"),
    ("GB", "uk british 英式 英国"),
    ("HK", "hongkong 香港"),
    ("IN", "indian"),
    ("MX", "mexican 墨西哥"),
    ("MZ", "mozambique"),
    ("PT", "deportugal 葡萄牙"),
    ("TW", "taiwanese 台湾 台灣 臺灣"),
    ("US", "usa american 美式 美国"),
];

/// Codes and names of languages that are also words, first names or a studio's abbreviations.
pub(super) const ORDINARY: &str = "\
    am an as be bg ca ch co da el et eu ha he hi ho hr hz id ii is it la li lo lu mi mr ms my na \
    nb ng no nr oh or sc se so st th tk to ts vo \
    arm asm ava ave bak bam ben bis cat cor cos dan div est ewe fil fin geo hat her ice iii ind kat \
    kin lat lim lin lit lug mac mal mao mar may mon nav nor ori pan per pus que ron rum run sag \
    san sin slo snd som sun tam tel ton ven vol \
    afar alabama asin austral carrier colorado delaware itch orin pain sentinel thompson";
