[(line_comment) (block_comment)] @comment

(use_declaration) @import
(use_declaration (visibility_modifier)) @import @is.reexport
(scoped_use_list path: (_) @its.source) @import
(use_wildcard (_) @its.source) @import @is.star
(use_declaration argument: [(identifier) (scoped_identifier)] @binding @its.source)
(use_list [(identifier) (scoped_identifier) (self)] @binding @its.source)
(use_as_clause path: (_) @its.source alias: (_) @its.alias) @binding
(mod_item name: (_) @its.source !body) @import @is.whole

(struct_item name: (_) @its.name) @class
(enum_item name: (_) @its.name) @class
(trait_item name: (_) @its.name) @class
(impl_item trait: (_)? @its.base type: [(type_identifier) @its.name (generic_type type: (_) @its.name)]) @class @is.extension
(field_declaration name: (_) @its.name type: (_) @its.type) @field
(function_item name: (_) @its.name return_type: (_)? @its.type body: (_) @its.body) @function
(function_item (function_modifiers "async")) @function @is.async
(function_item parameters: (parameters (self_parameter) @its.receiver)) @function
(function_signature_item name: (_) @its.name return_type: (_)? @its.type) @function
(function_signature_item parameters: (parameters (self_parameter) @its.receiver)) @function
((attribute_item) @its.decorator . (function_item) @function)
(closure_expression body: (_) @its.body) @function @is.expression
(parameter pattern: (_) @its.target type: (_) @its.type) @parameter
(closure_parameters [(identifier) (reference_pattern) (tuple_pattern)] @parameter @its.target)

(let_declaration pattern: (_) @its.target type: (_)? @its.type value: (_)? @its.value) @variable
(let_condition pattern: (_) @its.target value: (_) @its.value) @variable @is.expression
(const_item name: (_) @its.target type: (_) @its.type value: (_)? @its.value) @variable @is.constant
(static_item name: (_) @its.target type: (_) @its.type value: (_)? @its.value) @variable @is.constant

(block) @block
(block (_) @its.item) @block
(block (_expression) @its.result .) @block
(expression_statement [(if_expression) (for_expression) (while_expression) (loop_expression) (return_expression) (break_expression) (continue_expression)] @its.value) @through
(expression_statement (_) @its.value) @statement
(if_expression
  condition: (let_condition pattern: (tuple_struct_pattern type: (identifier) @_err))
  consequence: (block) @its.body
  (#eq? @_err "Err")) @catch
(if_expression condition: (_) @its.condition consequence: (_) @its.then alternative: (_)? @its.else) @if
(else_clause (_) @its.value) @through
(match_arm pattern: (match_pattern . (tuple_struct_pattern type: (identifier) @_err) .) (#eq? @_err "Err")) @catch
(match_arm pattern: (_) @its.target value: (_) @its.body) @case
(for_expression pattern: (_) @its.target value: (_) @its.collection body: (_) @its.body) @loop
(while_expression condition: (_) @its.condition body: (_) @its.body) @loop
(loop_expression body: (_) @its.body) @loop
(return_expression (_)? @its.value) @return
((macro_invocation macro: (identifier) @_panic) @throw (#any-of? @_panic "panic" "bail" "unreachable"))
(break_expression) @break
(continue_expression) @continue

(assignment_expression left: (_) @its.target right: (_) @its.value) @assign
(compound_assignment_expr left: (_) @its.target right: (_) @its.value) @assign
(call_expression function: (_) @its.callee) @call
(call_expression arguments: (arguments (_) @its.argument)) @call
((macro_invocation macro: (identifier) @_vec) @list (#eq? @_vec "vec"))
(macro_invocation macro: (_) @its.callee) @call @is.macro
(macro_invocation (token_tree (_) @its.argument)) @call
(struct_expression name: (_) @its.type) @map
(field_initializer field: (_) @its.name value: (_) @its.value) @pair
(field_expression value: (_) @its.object field: (_) @its.name) @member
(scoped_identifier path: (_) @its.object name: (_) @its.name) @member
(index_expression . (_) @its.object . (_) @its.key) @index
(await_expression (_) @its.value) @await
(binary_expression left: (_) @its.left right: (_) @its.right) @binary
(unary_expression "!" (_) @its.value) @not
(range_expression . (_) @its.left "..="? @is.inclusive (_) @its.right) @range
[(parenthesized_expression (_) @its.value) (try_expression (_) @its.value)] @through
(reference_expression value: (_) @its.value) @through
(generic_function function: (_) @its.value) @through

(scoped_identifier name: (identifier) @word)
(tuple_struct_pattern type: (identifier) @word)
((identifier) @null (#eq? @null "None"))
((identifier) @self (#eq? @self "Self"))
(identifier) @name
(field_identifier) @word
(self) @self
(boolean_literal) @boolean
[(integer_literal) (float_literal)] @number
[(string_literal) (raw_string_literal) (char_literal)] @string
[(array_expression) (tuple_expression)] @list
