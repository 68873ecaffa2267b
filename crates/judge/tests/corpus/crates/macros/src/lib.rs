use proc_macro::TokenStream;

#[proc_macro]
pub fn same(tokens: TokenStream) -> TokenStream {
    tokens
}
