//! The fallback fonts, read as egui reads them.

#![cfg(test)]

use geo_vermonter_data::{FONT_FILES, font_file, font_for};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::pen::SvgPen;
use skrifa::{FontRef, MetadataProvider};

const MAIN: &[u8] = include_bytes!("../../assets/fonts/AtkinsonHyperlegibleNext-Regular.ttf");

fn font(path: &str) -> FontRef<'static> {
    FontRef::new(font_file(path).unwrap()).unwrap()
}

fn draws(font: &FontRef, letter: char) -> bool {
    let outline = font.charmap().map(letter).and_then(|id| font.outline_glyphs().get(id));
    let mut pen = SvgPen::new();
    outline.is_some_and(|it| it.draw(Size::unscaled(), &mut pen).is_ok()) && !pen.is_empty()
}

#[test]
fn every_letter_of_these_names_is_drawn() {
    let names = "Nguyễn Thị Phượng Đà Nẵng Ōsaka Hawaiʻi Gəncə Ọ̀ṣun Ŋmaŋ Ĉeĥio Kɔforidua \
        Αθήνα Γιώργος Ἀθῆναι Мария Їжакевич Ђорђе Қарағанды Өлзий \
        北京 乌鲁木齐 张伟 王喆 刘玥 臺灣 陳美麗 龜山 東京 髙橋 山﨑 渡邊 佐々木 凜 𠮷田 \
        さくら ヴィクトリア・ケーキ ｻｸﾗ 「、。！」 서울 김민준 똠얌 ㅋㅋ \
        प्रिया दिल्ली กรุงเทพฯ น้ำฝน 😀🍁🐄🥞❤⭐👍";
    let main = FontRef::new(MAIN).unwrap();
    for letter in names.chars().filter(|&letter| letter != ' ') {
        let font = font_for(letter).map_or(main.clone(), font);
        assert!(draws(&font, letter), "{letter}");
    }
}

#[test]
fn every_hangul_syllable_is_drawn() {
    for letter in '가'..='힣' {
        assert!(draws(&font(font_for(letter).unwrap()), letter), "{letter}");
    }
}

#[test]
fn the_main_typefaces_letters_and_icons_and_other_scripts_need_no_file() {
    let main = FontRef::new(MAIN).unwrap();
    let own = main.charmap().mappings().filter_map(|(code, _)| char::from_u32(code));
    let others = "\0\n\u{200D}\u{FE0F}→مשა\u{F0000}\u{10FFFF}".chars();
    for letter in own.chain('\u{E000}'..='\u{F8FF}').chain(others) {
        assert_eq!(font_for(letter), None, "{letter:?}");
    }
}

#[test]
fn each_han_character_is_looked_for_in_the_piece_that_has_it() {
    let mut count = 0;
    for &path in FONT_FILES.iter().filter(|path| path.contains("/han-")) {
        for (code, _) in font(path).charmap().mappings() {
            assert_eq!(font_for(char::from_u32(code).unwrap()), Some(path), "{code:X}");
            count += 1;
        }
    }
    // GB 2312, Big5's common level and JIS X 0208 have this many between them.
    assert!(count >= 10_269, "{count}");
}

#[test]
fn every_font_stands_on_the_main_typefaces_baseline() {
    let line = |font: &FontRef| {
        let metrics = font.metrics(Size::new(1000.0), LocationRef::default());
        [metrics.ascent, metrics.descent, metrics.leading].map(|part| part.round() as i32)
    };
    for path in FONT_FILES {
        assert_eq!(line(&font(path)), line(&FontRef::new(MAIN).unwrap()), "{path}");
    }
}

#[test]
fn only_a_listed_font_can_be_read() {
    assert_eq!(font_file("data/fonts/OFL.txt"), None);
    assert!(font_file("data/fonts/cyrillic.ttf").is_some());
}
