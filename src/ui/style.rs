//! The theme in egui's terms: colours, type, and the pieces as small pictures.

use std::{collections::HashMap, sync::Arc};

use bevy_egui::egui::{
    self, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle,
    TextureHandle, TextureId, vec2,
};
use tablut_rules::Piece;

use crate::theme::{Fit, PanelStyle, Theme};

impl PanelStyle {
    pub(super) fn body(&self) -> FontId {
        FontId::proportional(self.text_size.0)
    }

    pub(super) fn small(&self) -> FontId {
        FontId::proportional(self.text_size.0 - 2.0)
    }

    pub(super) fn strong(&self) -> FontId {
        FontId::new(self.text_size.0, FontFamily::Name("strong".into()))
    }

    pub(super) fn heading(&self, scale: f32) -> FontId {
        FontId::new(self.text_size.0 * scale, FontFamily::Name("heading".into()))
    }

    pub(super) fn icon(&self, scale: f32) -> FontId {
        FontId::new(self.text_size.0 * scale, FontFamily::Name("icons".into()))
    }

    pub(super) fn radius(&self) -> CornerRadius {
        self.corner_radius.0.into()
    }

    pub(super) fn floating_frame(&self) -> egui::Frame {
        let shadow = egui::Shadow {
            offset: [0, 6],
            blur: 20,
            spread: 0,
            color: Color32::from(self.backdrop).gamma_multiply(0.6),
        };
        egui::Frame::new().fill(self.card.into()).stroke((1.0, self.border)).corner_radius(self.radius()).shadow(shadow)
    }
}

fn fonts(theme: &Theme) -> FontDefinitions {
    let look = &theme.style.panel;
    let face = |bytes| FontData { font: bytes, index: 0, tweak: Default::default() };
    let mut strong = face(theme.font(&look.font));
    strong.tweak.coords = egui::epaint::text::VariationCoords::new([(b"wght", 600.0)]);
    let faces = [
        ("body", face(theme.font(&look.font))),
        ("strong", strong),
        ("heading", face(theme.font(&look.heading_font))),
        ("icons", FontData::from_static(egui_phosphor::Variant::Regular.font_bytes())),
        // For the letters that a theme's own font lacks.
        ("fallback", FontData::from_static(damascene_fonts_inter::INTER_VARIABLE)),
    ];
    let mut fonts = FontDefinitions::empty();
    for (name, face) in faces {
        fonts.font_data.insert(name.to_owned(), Arc::new(face));
        fonts.families.insert(FontFamily::Name(name.into()), vec![name.to_owned(), "fallback".to_owned()]);
    }
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts.families.insert(family, vec!["body".to_owned(), "fallback".to_owned()]);
    }
    fonts
}

pub(super) fn apply(ctx: &Context, theme: &Theme) {
    let look = &theme.style.panel;
    ctx.set_fonts(fonts(theme));
    ctx.data_mut(|data| data.remove::<Icons>(egui::Id::NULL));
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    let is_dark = Color32::from(look.card).intensity() < Color32::from(look.text).intensity();
    ctx.all_styles_mut(|style| {
        style.text_styles.extend([
            (TextStyle::Body, look.body()),
            (TextStyle::Button, look.body()),
            (TextStyle::Small, look.small()),
        ]);
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(8.0, 8.0);
        style.spacing.scroll =
            egui::style::ScrollStyle { dormant_handle_opacity: 0.5, ..egui::style::ScrollStyle::floating() };

        let visuals = &mut style.visuals;
        *visuals = if is_dark { egui::Visuals::dark() } else { egui::Visuals::light() };
        visuals.override_text_color = Some(look.text.into());
        visuals.window_fill = look.button.into();
        visuals.window_stroke = Stroke::new(1.0, look.border);
        visuals.menu_corner_radius = look.radius();
        visuals.extreme_bg_color = look.card.into();
        visuals.selection.bg_fill = look.accent.into();
        visuals.slider_trailing_fill = true;
        visuals.handle_shape = egui::style::HandleShape::Circle;
        visuals.widgets.noninteractive.bg_stroke = Stroke::new(1.0, look.border);
        let widgets = &mut visuals.widgets;
        for (state, line) in [
            (&mut widgets.inactive, look.quiet_text),
            (&mut widgets.hovered, look.accent),
            (&mut widgets.active, look.text),
        ] {
            state.bg_fill = look.button_hover.into();
            state.fg_stroke = Stroke::new(2.0, line);
            state.corner_radius = look.radius();
        }
    });
}

/// By piece and size in pixels.
#[derive(Clone, Default)]
struct Icons(HashMap<(Piece, u32), TextureHandle>);

/// Draws a piece as sharply as it is on the board.
pub(super) fn paint_piece(painter: &egui::Painter, theme: &Theme, piece: Piece, centre: egui::Pos2, size: f32) {
    let scale = painter.pixels_per_point();
    let pixels = (size * scale).round();
    if let Some(texture) = piece_texture(painter.ctx(), theme, piece, pixels as u32) {
        let corner = (centre * scale - egui::Vec2::splat(pixels / 2.0)).round();
        let whole = egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));
        painter.image(
            texture,
            egui::Rect::from_min_size(corner, egui::Vec2::splat(pixels)) / scale,
            whole,
            Color32::WHITE,
        );
    }
}

fn piece_texture(ctx: &Context, theme: &Theme, piece: Piece, pixels: u32) -> Option<TextureId> {
    let key = (piece, pixels);
    let known =
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Icons>(egui::Id::NULL).0.get(&key).map(TextureHandle::id));
    known.or_else(|| {
        let pixmap = theme.picture(theme.piece_picture(piece))?.rasterise(pixels, pixels, Fit::Contain)?;
        let image = egui::ColorImage::from_rgba_premultiplied([pixels as usize; 2], pixmap.data());
        let texture = ctx.load_texture("piece", image, egui::TextureOptions::LINEAR);
        let id = texture.id();
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Icons>(egui::Id::NULL).0.insert(key, texture));
        Some(id)
    })
}
