use std::collections::BTreeSet;

use geo_vermonter_rules::elements::quotations::{BadQuotation, Quotation};
use proptest::prelude::*;
use serde_json::json;

use crate::{SIGN_IN_PAGE, seeded};

const BUILT_IN: u64 = 60;

fn body(quote: &str, author: &str) -> Vec<u8> {
    json!({ "id": 7, "quote": quote, "author": author }).to_string().into_bytes()
}

fn served(quote: &str, author: &str) -> Result<Quotation, BadQuotation> {
    Quotation::from_service(&body(quote, author))
}

#[test]
fn counting_up_gives_every_built_in_quotation_before_a_repeat() {
    let texts: BTreeSet<_> = (0..BUILT_IN).map(|index| Quotation::built_in(index).text).collect();
    assert_eq!(texts.len() as u64, BUILT_IN);
    assert!(texts.contains("There is no royal road to geometry."));
    assert_eq!(Quotation::built_in(u64::MAX), Quotation::built_in(u64::MAX % BUILT_IN));
}

#[test]
fn built_in_quotations_are_as_plain_and_short_as_served_ones_must_be() {
    for quotation in (0..BUILT_IN).map(Quotation::built_in) {
        assert!(!quotation.text.contains("--"), "{}", quotation.text);
        assert_eq!(served(&quotation.text, &quotation.author), Ok(quotation));
    }
}

#[test]
fn the_services_answer_is_read_with_or_without_a_byte_order_mark() {
    let answer = r#" {"id":1,"quote":"Well begun is half done.","author":"Aristotle","tags":[]}"#;
    for body in [answer.to_owned(), format!("\u{feff}{answer}\r\n")] {
        let Quotation { text, author, .. } = Quotation::from_service(body.as_bytes()).unwrap();
        assert_eq!((&*text, &*author), ("Well begun is half done.", "Aristotle"));
    }
}

#[test]
fn hidden_characters_go_and_markup_stays_as_text() {
    let sent = " <b>Know</b>\r\n\t\u{202e}thy\u{200b}self\u{0}\u{a0} \u{2066}now\u{2069}\u{7} ";
    let quotation = served(sent, "Ren\u{e9}\u{2028}Des\u{ad}cartes\u{200f}").unwrap();
    assert_eq!(quotation.text, "<b>Know</b> thyself now");
    assert_eq!(quotation.author, "René Descartes");
}

#[test]
fn a_text_with_every_word_capitalised_is_put_in_sentence_case() {
    for (sent, shown) in [
        ("You Can'T Win. I’M Sure That It'S So!", "You can't win. I’m sure that it's so!"),
        ("Is DNA God'S 2nd Self-Portrait? 'No.'", "Is DNA God's 2nd self-portrait? 'No.'"),
        ("All roads lead to Rome.", "All roads lead to Rome."),
        ("Veni, Vidi, Vici", "Veni, Vidi, Vici"),
    ] {
        let quotation = served(sent, "Martin Luther King Jr.").unwrap();
        assert_eq!((&*quotation.text, &*quotation.author), (shown, "Martin Luther King Jr."));
    }
}

#[test]
fn a_quotation_with_nothing_to_show_is_refused() {
    assert_eq!(served(" \u{200b}\n", "Plato"), Err(BadQuotation::Empty("text")));
    assert_eq!(served("Eureka!", ""), Err(BadQuotation::Empty("author")));
}

#[test]
fn other_answers_are_not_quotations() {
    for answer in [
        SIGN_IN_PAGE,
        b"",
        br#"{"message":"Too many requests"}"#,
        br#"{"quote":3,"author":"Plato"}"#,
        br#"["Eureka!","Archimedes"]"#,
        b"{\"quote\":\"\xff\",\"author\":\"Plato\"}",
    ] {
        assert_eq!(Quotation::from_service(answer), Err(BadQuotation::NotAQuotation));
    }
}

#[test]
fn each_limit_is_met_exactly() {
    let refusal = |quote: &str, author: &str| served(quote, author).unwrap_err().to_string();
    assert!(served(&"é".repeat(600), &"é".repeat(100)).is_ok());
    assert_eq!(refusal(&"a".repeat(601), "b"), "the quotation's text is over 600 characters");
    assert_eq!(refusal("a", &"b".repeat(101)), "the quotation's author is over 100 characters");

    let mut padded = body("Eureka!", "Archimedes");
    padded.resize(16 * 1024, b' ');
    assert!(Quotation::from_service(&padded).is_ok());
    padded.push(b' ');
    assert_eq!(Quotation::from_service(&padded), Err(BadQuotation::TooLarge));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn what_is_served_comes_out_as_one_clean_line(
        quote in r"(.|\s|\p{Cc}|\p{Bidi_Control}|\p{Default_Ignorable_Code_Point}){0,40}x",
    ) {
        let quotation = served(&quote, "Plato").unwrap();
        let text = &quotation.text;
        prop_assert!(text.split(' ').all(|word| !word.is_empty()));
        prop_assert!(!text.contains(|it: char| it.is_control() || it.is_whitespace() && it != ' '));
        prop_assert_eq!(served(text, "Plato"), Ok(quotation));
    }

    #[test]
    fn no_invisible_character_survives(
        hidden in r"[\p{Bidi_Control}\p{Default_Ignorable_Code_Point}&&\p{Assigned}]{1,8}",
    ) {
        prop_assert_eq!(served(&format!("at{hidden}om"), "Plato").unwrap().text, "atom");
    }

    #[test]
    fn an_answer_cut_anywhere_is_refused(quote in ".{1,40}", cut: prop::sample::Index) {
        let whole = body(&quote, "Plato");
        let part = &whole[..cut.index(whole.len())];
        prop_assert_eq!(Quotation::from_service(part), Err(BadQuotation::NotAQuotation));
    }
}
