/** Names that a script's own variable cannot have. */

const KEYWORDS = `_ and as assert await bool break breakpoint class class_name const continue elif
  else enum extends false float for func if in int is match namespace not null or pass preload
  return self signal static super trait true var void when while yield`;

/** The properties and signals of the bodies, areas and sprites that NPCs are, in Godot 4.6. */
const MEMBERS = `
  angular_damp angular_damp_mode angular_damp_space_override angular_velocity animation
  animation_changed animation_finished animation_looped area_entered area_exited
  area_shape_entered area_shape_exited audio_bus_name audio_bus_override
  auto_translate_mode autoplay axis_lock_angular_x axis_lock_angular_y axis_lock_angular_z
  axis_lock_linear_x axis_lock_linear_y axis_lock_linear_z basis body_entered body_exited
  body_shape_entered body_shape_exited can_sleep center_of_mass center_of_mass_mode
  centered child_entered_tree child_exiting_tree child_order_changed clip_children
  collision_layer collision_mask collision_priority constant_force constant_torque
  contact_monitor continuous_cd custom_integrator disable_mode draw editor_description
  editor_description_changed editor_state_changed flip_h flip_v floor_block_on_wall
  floor_constant_speed floor_max_angle floor_snap_length floor_stop_on_slope frame
  frame_changed frame_coords frame_progress freeze freeze_mode global_basis global_position
  global_rotation global_rotation_degrees global_scale global_skew global_transform gravity
  gravity_direction gravity_point gravity_point_center gravity_point_unit_distance
  gravity_scale gravity_space_override hframes hidden inertia input_capture_on_drag
  input_event input_pickable input_ray_pickable item_rect_changed light_mask linear_damp
  linear_damp_mode linear_damp_space_override linear_velocity lock_rotation mass material
  max_contacts_reported max_slides modulate monitorable monitoring motion_mode
  mouse_entered mouse_exited mouse_shape_entered mouse_shape_exited multiplayer name offset
  owner physics_interpolation_mode physics_material_override platform_floor_layers
  platform_on_leave platform_wall_layers position priority process_mode
  process_physics_priority process_priority process_thread_group process_thread_group_order
  process_thread_messages property_list_changed quaternion ready region_enabled
  region_filter_clip_enabled region_rect renamed replacing_by reverb_bus_amount
  reverb_bus_enabled reverb_bus_name reverb_bus_uniformity rotation rotation_degrees
  rotation_edit_mode rotation_order safe_margin scale scene_file_path script script_changed
  self_modulate show_behind_parent skew sleeping sleeping_state_changed slide_on_ceiling
  speed_scale sprite_frames sprite_frames_changed texture texture_changed texture_filter
  texture_repeat top_level transform tree_entered tree_exited tree_exiting
  unique_name_in_owner up_direction use_parent_material velocity vframes visibility_changed
  visibility_layer visibility_parent visible wall_min_slide_angle wind_attenuation_factor
  wind_force_magnitude wind_source_path y_sort_enabled z_as_relative z_index`;

export const RESERVED_NAMES: ReadonlySet<string> = new Set(`${KEYWORDS} ${MEMBERS}`.split(/\s+/));
