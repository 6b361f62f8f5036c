using System;
using System.IO;
using System.Reflection;

/// <summary>Drives the guide's two scripts as their engines would.</summary>
static class Engines
{
    /// <summary>Plays twice with domain reload off, and the brain is exported anew between.</summary>
    public static void RunUnity()
    {
        var json = File.ReadAllText("fighter.brain.json");
        PlayUnity(json.Replace("\"action\": \"attack\"", "\"action\": \"patrol\""), 1);
        PlayUnity(json, 1, 0.3f, 0.1f);
    }

    private static void PlayUnity(string json, params float[] healths)
    {
        foreach (var method in typeof(FighterBehaviour).GetMethods(BindingFlags.Static | BindingFlags.NonPublic))
        {
            if (method.IsDefined(typeof(UnityEngine.RuntimeInitializeOnLoadMethodAttribute))) method.Invoke(null, null);
        }
        var npc = new FighterBehaviour { brainFile = new() { text = json } };
        void Send(string message) =>
            npc.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(npc, null);

        Send("Awake");
        foreach (var health in healths)
        {
            npc.health = health;
            Send("Update");
        }
        Send("OnApplicationQuit");
        Send("OnDisable");
    }

    public static void RunGodot()
    {
        var npc = new FighterNode();
        npc._Ready();
        foreach (var health in new[] { 1, 0.3, 0.1 })
        {
            npc.Health = health;
            npc._PhysicsProcess(1.0 / 60);
        }
        npc._ExitTree();
    }
}

// Mocks of what the guide uses of each engine.
namespace UnityEngine
{
    public class MonoBehaviour
    {
        [Obsolete("An error from Unity 6.5 on.", error: true)]
        public int GetInstanceID() => -1234;
    }

    public enum RuntimeInitializeLoadType { SubsystemRegistration }

    public class RuntimeInitializeOnLoadMethodAttribute : Attribute
    {
        public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType) { }
    }

    public class TextAsset
    {
        public string text;
    }

    public static class Time
    {
        public static float deltaTime => 1f / 60;
    }

    public static class Debug
    {
        public static void Log(object message) => Console.WriteLine(message);
    }
}

namespace Godot
{
    public class Node
    {
        public virtual void _Ready() { }
        public virtual void _PhysicsProcess(double delta) { }
        public virtual void _ExitTree() { }
    }

    public class ExportAttribute : Attribute { }

    public static class FileAccess
    {
        public static string GetFileAsString(string path) => File.ReadAllText(path.Replace("res://Brains/", ""));
    }

    public static class GD
    {
        public static void Print(string message) => Console.WriteLine(message);
    }
}
